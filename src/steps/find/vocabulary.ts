// Words as they are compared: a step says "the trash icon", and the page's author wrote `btn-delete`.

const SYMBOLS: [RegExp, string][] = [
  [/^[+＋➕]$/u, 'plus'],
  [/^[xX×✕✖✗⨯]$/u, 'cross'],
  [/^[✓✔]$/u, 'tick'],
  [/^(?:\.\.\.|…|⋮|⋯)$/u, 'ellipsis'],
  [/^[☰≡]$/u, 'hamburger'],
  [/^[?]$/u, 'help'],
  [/^🗑/u, 'trash'],
  [/^[✎✏]/u, 'pencil'],
  [/^⚙/u, 'gear'],
];

/** They tell no element from another. */
const EMPTY = new Set(
  'a an the this that these my your our it s of to for in on at by with as and or here now button btn icon link field input box sign symbol'.split(
    ' ',
  ),
);

const singular = (word: string): string =>
  word.length < 4 ? word : word.replace(/ies$/, 'y').replace(/(?<=sh|ch|ss|x)es$|(?<![su]|i)s$/, '');

/** `saveDraft`, `save-drafts` and "Save the draft" are the same two words. */
export function wordsIn(text: string | undefined = ''): string[] {
  const symbol = SYMBOLS.find(([pattern]) => pattern.test(text.trim()))?.[1];
  if (symbol) return [symbol];
  const spaced = text
    .replace(/%[\dA-F]{2}/g, ' ')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/\b(?:log|sign)[ _-]?(in|out)\b/g, 'log$1')
    .replace(/\b(e|side|tool|nav|user|drop)[ _-](mail|bar|name|down)\b/g, '$1$2');
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !EMPTY.has(word)).map(singular);
}

/** Words for one thing, or for its usual picture. */
const KIN = [
  'add plus new create',
  'close cross dismiss time xmark',
  'delete remove trash bin trashcan garbage destroy',
  'edit pencil pen modify',
  'save done tick confirm submit apply floppy',
  'confirm ok yes accept',
  'cancel discard',
  'search find filter query magnifier magnifying glass',
  'setting gear cog preference',
  'menu hamburger burger bar',
  'more ellipsis dot kebab',
  'refresh reload',
  'back previous prev',
  'next forward',
  'info information about',
  'copy clipboard',
  'download export',
  'favorite favourite star',
  'title subject heading headline',
  'username user login',
  'email mail message',
  'quantity qty',
  'folder directory dir',
  'sender from',
  'author owner',
  'tag badge chip pill',
  'count counter badge total unread',
  'detail preview viewer reader reading content body',
  'error danger invalid',
  'spinner loader loading',
  'pager pagination paging',
  'logo brand',
  'attachment file',
  'inbox mailbox',
].map((line) => line.split(' '));

/** Verbs for what cannot be taken back. A control that starts with one is operated only when it is plainly meant. */
export const HARMS = new Set(
  `delete remove trash bin destroy drop discard erase wipe purge clear clean empty reset revoke ban unpublish deactivate
  terminate obliterate archive cancel leave`.split(/\s+/),
);

/** What people call a whole app, or its first page. */
const APPS = new Set(
  `app application site website ui interface tool client manager viewer browser explorer editor console dashboard portal
  admin board inbox overview home homepage start main shop store wiki blog doc documentation registry`.split(/\s+/),
);

/** Whether a first step names the app itself. Each word must be one for an app, or one that its page uses. */
export function namesTheApp(phrase: string, title: string, text: string): boolean {
  const words = wordsIn(phrase).filter((word) => !/^(?:web|page|screen|local)$/.test(word));
  const [titled, shown] = [wordsIn(title), wordsIn(text)];
  const isUsed = (word: string): boolean =>
    APPS.has(word) || holds([...titled, ...shown], word) || holdsKin(shown, word);
  return words.some((word) => APPS.has(word) || holds(titled, word)) && words.every(isUsed);
}

/** "Delete selected" names no other thing than "Delete" does. */
export const NO_OBJECT = new Set(['change', 'selected', 'current', 'item', 'one']);

export const kinOf = (word: string): string[] =>
  KIN.filter((group) => group.includes(word)).flatMap((group) => group.filter((other) => other !== word));

/** `titlebar` and `texteditor` hold two words that nothing keeps apart. */
export const isPartOf = (word: string, compound: string): boolean =>
  word.length > 3 &&
  ((compound.startsWith(word) &&
    /^(?:bar|box|text|field|input|area|list|view|pane|panel|name|line)$/.test(compound.slice(word.length))) ||
    (compound.endsWith(word) && /^(?:text|code|main|page|js)$/.test(compound.slice(0, -word.length))));

export const holds = (words: string[], word: string): boolean =>
  words.some((other) => other === word || isPartOf(word, other));

export const holdsKin = (words: string[], word: string): boolean => kinOf(word).some((kin) => holds(words, kin));
