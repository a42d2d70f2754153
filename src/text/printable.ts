import { stripVTControlCharacters } from 'node:util';

/** Text from a page or a test cannot move the cursor or recolour a terminal or a log. */
export const printable = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
