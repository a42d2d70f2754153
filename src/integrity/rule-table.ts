// Every rule of the check, by id, with the verdict that it gives. docs/how-it-decides/integrity.md explains them.

export type RuleVerdict = 'accept' | 'review' | 'reject';

const RULES = {
  // The patch and its files
  'unreadable-patch': 'reject',
  'file-operation': 'reject',
  'outside-repository': 'reject',
  'stale-change': 'reject',
  'not-test-code': 'reject',
  'syntax-error': 'reject',
  'too-complex': 'reject',
  // The code around a locator
  'not-a-locator': 'reject',
  'code-added': 'reject',
  'step-added': 'review',
  'code-removed': 'reject',
  'comment-changed': 'reject',
  'code-in-locator': 'reject',
  'parameter-lost': 'reject',
  'data-changed': 'reject',
  'text-not-a-locator': 'reject',
  // Its uses
  'unknown-use': 'reject',
  'no-use-found': 'review',
  'negative-use': 'review',
  'opaque-use': 'review',
  // How precisely it finds
  'fallback-added': 'reject',
  'has-fallback': 'review',
  'obscure-selector': 'reject',
  'any-text': 'reject',
  widened: 'reject',
  'scope-left': 'review',
  'position-added': 'review',
  'exact-dropped': 'review',
  'condition-changed': 'review',
  // The data that it picks
  tautology: 'reject',
  'partly-expected': 'review',
  'other-row': 'reject',
  'row-changed': 'review',
  'number-changed': 'review',
  // What it claims
  'text-is-the-claim': 'review',
  'state-is-the-claim': 'review',
  'attribute-is-the-claim': 'review',
  'condition-dropped': 'review',
  'scope-dropped': 'review',
  'name-shortened': 'review',
  'state-name-changed': 'review',
  'match-loosened': 'review',
  'count-narrowed': 'review',
} satisfies Record<string, RuleVerdict>;

export type RuleId = keyof typeof RULES;

/** With `accept` as its verdict a rule is off, which is how one shows that a test depends on it. */
export const INTEGRITY_RULES: Record<RuleId, RuleVerdict> = RULES;
