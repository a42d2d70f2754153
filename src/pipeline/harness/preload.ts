// Loaded before a run's Playwright and its worker, to spare them the compiling of their own code.
import { isMainThread } from 'node:worker_threads';
import { cachePlaywrightCode } from '../../hook/code-cache.ts';

if (isMainThread) cachePlaywrightCode(process.argv[1] ?? '');
