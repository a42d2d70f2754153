/** What a line is about, for a program that draws its own display. */
export interface ProgressDetails {
  /** The place where a broken locator is built. `confidence` comes with the last word on it. */
  cause?: { id: string; file: string; line: number; confidence?: 'high' | 'low' | 'none' };
  /** Of one run of Playwright. */
  tests?: { ended: number; total?: number };
}

/** Where long work says what it is doing. Doors decide where the lines go. */
export interface Progress {
  /** A new phase of the work. */
  step(message: string): void;
  /** A detail within the phase. */
  info(message: string, details?: ProgressDetails): void;
  warn(message: string): void;
}

export const silentProgress: Progress = { step() {}, info() {}, warn() {} };
