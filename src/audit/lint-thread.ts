// The program of the thread that lint-files.ts starts.
import { parentPort, workerData } from 'node:worker_threads';
import { lintAll } from '../source/lint.ts';

parentPort!.postMessage(lintAll(workerData as Map<string, string>));
