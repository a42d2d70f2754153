import { stripVTControlCharacters } from 'node:util';
import type { TestError } from '@playwright/test/reporter';

const MAX_LENGTH = 4000;

export const errorText = ({ message, value }: TestError): string =>
  stripVTControlCharacters(message ?? value ?? '').slice(0, MAX_LENGTH);
