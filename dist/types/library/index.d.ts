import type { CheckOptions, CheckResult, ClassifyOptions, ClassifyResult, HealOptions, HealResult, RecordOptions, RecordResult } from './types.js';
export { SetupError } from '../config/setup-error.js';
export type * from './types.js';
/** Repairs the tests that a harmless UI change broke, and explains every other failure. */
export declare function heal(options?: HealOptions): Promise<HealResult>;
/** Runs the suite as it is, and remembers what each locator of a passing test points at. */
export declare function record(options?: RecordOptions): Promise<RecordResult>;
/** Says why each test of a Playwright run failed, from its report alone. */
export declare function classify(options?: ClassifyOptions): Promise<ClassifyResult>;
/** Says whether a patch only repairs locators. It reads the project's code, and runs none. */
export declare function check(options: CheckOptions): Promise<CheckResult>;
