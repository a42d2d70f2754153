/** Where long work says what it is doing. Doors decide where the lines go. */
export interface Progress {
  /** A new phase of the work. */
  step(message: string): void;
  /** A detail within the phase. */
  info(message: string): void;
  warn(message: string): void;
}

export const silentProgress: Progress = { step() {}, info() {}, warn() {} };
