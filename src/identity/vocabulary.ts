// What the words of user interfaces mean, in English. These lists split words for ranking, and they veto or demote.
// None of them ever says that two different words mean the same.

const list = (words: string): string[] => words.split(/\s+/);

/** Spelt out before anything is compared. */
export const ABBREVIATIONS: Record<string, string> = {
  addr: 'address',
  btn: 'button',
  centre: 'center',
  cfg: 'settings',
  config: 'settings',
  del: 'delete',
  desc: 'description',
  dlg: 'dialog',
  drop: 'dropdown',
  err: 'error',
  img: 'image',
  lbl: 'label',
  msg: 'message',
  nav: 'navigation',
  navbar: 'navigation',
  num: 'number',
  prev: 'previous',
  pwd: 'password',
  qty: 'quantity',
  okay: 'ok',
  txt: 'text',
};

/** Written as one word or as two. */
export const COMPOUNDS = list(
  'sign-in sign-out sign-up log-in log-out log-on log-off check-out check-in e-mail user-name set-up',
);

/** They add nothing to what a text says. */
export const FILLER = list('a an the to of for your my our this that now please here is are be and s it');

/** Parts of identifiers that tell how a thing looks or is built, and not which thing it is. */
export const STRUCTURAL = list(`
  button link icon i js ui el c u is has test testid data qa cy e2e id item wrapper wrap container inner outer box
  block content section component element widget view control field input text label col row grid flex d bg fa fas
  far glyphicon svg span div pull float left right xs sm md lg xl small large default main root app group px py mx my
  mt mb ml mr pt pb pl pr p m w h o`);

export const OPPOSITES: [string[], string[]][] = (
  [
    [
      'save submit confirm apply ok accept approve yes continue agree allow',
      'cancel discard reject decline deny no dismiss close back',
    ],
    ['add create', 'remove delete'],
    ['open', 'close'],
    ['expand', 'collapse'],
    ['show', 'hide'],
    ['enable', 'disable'],
    ['on', 'off'],
    ['next forward', 'previous back'],
    ['first', 'last'],
    ['up', 'down'],
    ['in', 'out'],
    ['undo', 'redo'],
    ['signin login', 'signout logout signup register'],
    ['start play resume', 'stop pause'],
    ['increase plus more', 'decrease minus less'],
    ['upload import', 'download export'],
    ['ascending', 'descending'],
    ['buy', 'sell'],
    ['min minimum', 'max maximum'],
    ['origin from source', 'destination target'],
    ['start', 'end'],
    ['old current', 'new'],
    ['public', 'private'],
  ] as const
).map(([one, other]) => [list(one), list(other)]);

export const DESTRUCTIVE = list(
  'delete remove destroy erase discard trash wipe revoke reset clear cancel terminate archive ban signout logout',
);
export const TROUBLE = list(
  'error fail failure invalid wrong sorry unable denied declined problem oops unavailable danger warning expired',
);
/** What an element is called while the real thing is not there. */
export const STAND_INS = list('skeleton placeholder loading spinner shimmer empty fallback disabled locked');
export const NEGATIONS = list('not no none nothing never cannot t without');
