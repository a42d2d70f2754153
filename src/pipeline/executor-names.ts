import type { Executor } from './public/types.ts';

export const EXECUTORS = ['playwright', 'appium', 'miniprogram'] as const satisfies Executor[];
