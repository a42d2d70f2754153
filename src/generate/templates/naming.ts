// Methods are named for what the person is doing: `signIn`, `createPage`, `remove`.
import type { Action, Target } from '../../steps/operation.ts';
import { hasVariable, wordsOf } from './code.ts';

const VERB =
  /^(?:accept|add|apply|approve|archive|book|buy|cancel|change|check|choose|clear|close|collapse|complete|compose|confirm|continue|copy|create|delete|discard|dismiss|download|duplicate|edit|expand|export|filter|find|finish|follow|get|go|hide|import|invite|join|keep|load|log|manage|mark|move|open|order|pay|place|post|print|proceed|publish|refresh|register|reject|remove|rename|reply|reset|restore|retry|run|save|search|select|send|share|show|sign|sort|start|stop|submit|subscribe|toggle|undo|update|upload|view|write)$/;
const OPENER = /^(?:new|add|create|compose|write|edit)$/;
/** These end any form, and say nothing of which. */
const GENERIC = /^(?:save|submit|ok|confirm|done|apply|go|continue|next|finish)$/;
const FILLER = /^(?:a|an|the|this|that|my|your|please)$/;
const SIGNS = { plus: '+＋', minus: '-−–', close: '×✕✖', next: '>›»→', previous: '<‹«←', more: '…⋯⋮', menu: '☰' };

/** The word for a control that shows only a sign. */
export const signName = ({ name = '' }: Target): string =>
  Object.entries(SIGNS).find(([, signs]) => name.length === 1 && signs.includes(name))?.[0] ?? '';

const telling = (text: string = ''): string[] =>
  hasVariable(text) ? [] : wordsOf(text).filter((word) => !FILLER.test(word));

/** "Type the text for this page" is the field for the text, and "What needs doing?" is one for an entry. */
export function fieldNoun({ name = '', locator, kind }: Target): string {
  const words = telling(name || (typeof locator?.[0]?.value === 'string' ? locator[0].value : ''));
  if (/^(?:what|how|who|where|why)$/.test(words[0] ?? '')) return 'entry';
  if (words.length <= 2) return words.join(' ') || (kind ?? 'value');
  const core = words
    .join(' ')
    .replace(/^(?:type|enter|write|choose|select|pick) /, '')
    .replace(/ (?:for|here|to|in|or|and)\b.*/, '');
  return core.split(' ').slice(0, 3).join(' ');
}

/** What a control says it does or, for a mere sign such as "+", what the step says it is for. */
export function purposeOf({ name, hint }: Target): string[] {
  const [label, hinted] = [telling(name), telling(hint)];
  if (VERB.test(hinted[0] ?? '') && !VERB.test(label[0] ?? ''))
    return hinted.filter((word) => word !== 'new').slice(0, 3);
  return label.length === 1 && VERB.test(label[0] ?? '') && hinted.length === 1
    ? [...label, ...hinted]
    : label.slice(0, 4);
}

/** `subject` is the element's own name, without the data that selects it. */
export function clickName(target: Target, subject: string[], isData: boolean, role: string): string[] {
  const purpose = isData || target.position !== undefined ? [] : purposeOf(target);
  if (VERB.test(purpose[0] ?? '') && (target.kind ?? role) !== 'tab') return purpose;
  const isOpened = /^(?:link|tab|page|row|item|card|menu)$/.test(target.kind ?? role) || (isData && !!target.hint);
  return [isOpened ? 'open' : purpose[0] === 'new' ? 'start' : 'click', ...subject];
}

export const isOpener = (target: Target): boolean => OPENER.test(purposeOf(target)[0] ?? '');

export const isSaving = (target: Target): boolean => GENERIC.test(purposeOf(target)[0] ?? '');

/** For a form that is filled in and sent. `scenario` is given when this is all that its `When` steps do. */
export function formName(actions: Action[], scenario: string | undefined): string[] {
  const targets = actions.flatMap((action) => ('target' in action && action.target ? action.target : []));
  const isOpened = actions[0]?.do === 'click';
  const [opening = '', ...thing] = isOpened ? purposeOf(targets[0]!) : [];
  const field = fieldNoun(targets[isOpened ? 1 : 0] ?? {});
  const ending = actions.at(-1)?.do === 'click' ? purposeOf(targets.at(-1)!) : [];
  const title = telling(scenario)
    .join(' ')
    .replace(/ (?:with|for|by|from|to|and|when|that)\b.*/, '')
    .split(' ')
    .slice(0, 3);
  if (thing.length) return [opening === 'new' ? 'create' : opening, ...thing.slice(0, 2)];
  if (VERB.test(ending[0] ?? '') && !GENERIC.test(ending[0] ?? ''))
    return /^(?:add|create)$/.test(ending.join(' ')) ? [...ending, field] : ending;
  if (/^(?:search|filter)/.test(field)) return [field];
  if (targets.some(({ name = '' }) => /^password$/i.test(name)) && actions.length <= 3) return ['sign in'];
  if (VERB.test(title[0] ?? '')) return title;
  const isSent = ending.length > 0 || actions.at(-1)?.do === 'press';
  return [
    isSent ? opening.replace('new', 'create') || 'submit' : 'fill in',
    new Set(targets.map(({ name }) => name)).size > 2 || !isSent ? 'form' : field,
  ];
}
