// What a reader of the test has in mind by now: how the page looked, and what the steps have named.
import { isField, type Thing } from '../find/scene.ts';
import { says } from '../find/wording.ts';
import type { Target } from '../operation.ts';
import type { View } from './view.ts';

const MAX_VIEWS = 8;

export class Memory {
  /** The page before each action, latest first. */
  readonly views: View[] = [];
  /** What was clicked, typed or spoken of, latest first. */
  readonly names: string[] = [];
  /** The writer's nouns for those things: "email", after "the Welcome email". */
  readonly nouns = new Set<string>();
  /** Where the test began. */
  start: string | undefined;
  /** Where the app's own address leads. */
  home: string | undefined;
  /** The text of the views that are no longer kept. */
  readonly #older: string[] = [];
  #namedBefore = 0;

  /** What the current step has named. */
  get latest(): string[] {
    return this.names.slice(0, this.names.length - this.#namedBefore);
  }

  see(view: View): void {
    this.#namedBefore = this.names.length;
    this.#keep(0, view);
  }

  /** The page in the middle of an action. What it was before the action stays first. */
  glimpse(view: View): void {
    if (this.views.length) this.#keep(1, view);
  }

  #keep(at: number, view: View): void {
    this.views.splice(at, 0, view);
    for (const old of this.views.splice(MAX_VIEWS)) this.#older.push(...old.page.map((root) => old.textOf(root)));
  }

  /** Whether the app had the words before some action. What the person typed does not count. */
  hasShown(text: string, typed: ReadonlySet<string>): boolean {
    const isOwn = (thing: Thing): boolean => !isField(thing) || !typed.has(thing.value ?? '');
    return this.views.some((view) => view.saying(text).some(isOwn)) || this.#older.some((page) => says(page, text));
  }

  name(name: string, nouns: string[] = []): void {
    this.names.unshift(name);
    for (const noun of nouns) this.nouns.add(noun);
  }

  note(target: Target | undefined): void {
    const { name, hint } = target?.otherwise ?? target ?? {};
    if (name) this.name(name, hint?.includes(' ') ? [] : [hint ?? target?.kind ?? '']);
    if (target?.within) this.note(target.within);
  }
}
