// What a reader of the test has in mind by now: how the page looked, and what the steps have named.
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
  home: string | undefined;

  see(view: View): void {
    this.views.unshift(view);
    this.views.splice(MAX_VIEWS);
  }

  /** The page in the middle of an action. What it was before the action stays first. */
  glimpse(view: View): void {
    if (!this.views.length) return;
    this.views.splice(1, 0, view);
    this.views.splice(MAX_VIEWS);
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
