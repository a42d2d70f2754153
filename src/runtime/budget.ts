/**
 * Hard caps on counted things (runs, tool calls, tokens) and on time. Spending on a child also spends on its parent,
 * so one job cannot outspend the run that it belongs to.
 */
export class Budget<Unit extends string> {
  /** Aborts when the time is up, here or in a parent, or when `stop` does. */
  readonly signal: AbortSignal;
  readonly #limits: Partial<Record<Unit | 'minutes', number>>;
  readonly #parent: Budget<Unit> | undefined;
  readonly #spent = new Map<Unit, number>();
  readonly #clock = new AbortController();
  readonly #started = Date.now();

  constructor(limits: Partial<Record<Unit | 'minutes', number>>, parent?: Budget<Unit>, stop?: AbortSignal) {
    this.#limits = limits;
    this.#parent = parent;
    this.signal = AbortSignal.any([parent?.signal, stop, this.#clock.signal].filter((signal) => signal !== undefined));
    if (limits.minutes !== undefined) setTimeout(() => this.#clock.abort(), limits.minutes * 60_000).unref();
  }

  get timeLeftMs(): number {
    const own = this.#started + (this.#limits.minutes ?? Infinity) * 60_000 - Date.now();
    return this.signal.aborted ? 0 : Math.max(0, Math.min(own, this.#parent?.timeLeftMs ?? Infinity));
  }

  spent(unit: Unit): number {
    return this.#spent.get(unit) ?? 0;
  }

  remaining(unit: Unit): number {
    const own = (this.#limits[unit] ?? Infinity) - this.spent(unit);
    return Math.max(0, Math.min(own, this.#parent?.remaining(unit) ?? Infinity));
  }

  /** Records what was used, even past the cap: some costs are known only afterwards. */
  spend(unit: Unit, amount: number = 1): void {
    this.#spent.set(unit, this.spent(unit) + amount);
    this.#parent?.spend(unit, amount);
  }

  /** Spends one unit if there is one, and time to use it. */
  take(unit: Unit): boolean {
    if (this.signal.aborted || this.remaining(unit) < 1) return false;
    this.spend(unit);
    return true;
  }

  /** The first cap that is reached among time and `units`, with its size. A stop counts as the end of the time. */
  exhausted(...units: Unit[]): { unit: Unit | 'minutes'; limit: number } | undefined {
    if (this.#clock.signal.aborted || (this.signal.aborted && !this.#parent?.signal.aborted))
      return { unit: 'minutes', limit: this.#limits.minutes ?? 0 };
    const unit = units.find((name) => this.spent(name) >= (this.#limits[name] ?? Infinity));
    return unit ? { unit, limit: this.#limits[unit] ?? 0 } : this.#parent?.exhausted(...units);
  }
}
