// A change of an app, written once with `«before→after»`, as the judge hears of it.
import { changeOf, tokensOf } from '../../../src/elements/names.ts';
import { maskedView } from '../../../src/heal/evidence/mask.ts';
import { hunksIn } from '../../../src/heal/recall/app-diff.ts';
import { AppNames } from '../../../src/heal/recall/names.ts';
import { renamesInDiff } from '../../../src/heal/recall/renames.ts';
import { shapeOf } from '../../../src/heal/recall/request-shape.ts';
import { describeCall } from '../../../src/hook/calls.ts';
import { countNames } from '../../../src/identity/census.ts';
import { judge } from '../../../src/identity/judge.ts';
import { formatPatch } from '../../../src/text/edits.ts';
import { pageOf } from './page.ts';

export const versionsOf = (text) => ['$1', '$2'].map((side) => text.replace(/«(.*?)→(.*?)»/gs, side));

export const click = describeCall('click', {});
export const fill = describeCall('fill', {});
export const visible = describeCall('expect', { expression: 'to.be.visible' });
export const counted = describeCall('expect', { expression: 'to.have.count', expectedNumber: 2 });
export const hasText = (text) =>
  describeCall('expect', {
    expression: 'to.have.text',
    expectedText: [typeof text === 'string' ? { string: text } : { regexSource: text.source }],
  });

/** The names of an app whose one file went through this change. With no `isKnown`, nobody has seen it before. */
export function appNames(code, { isKnown = true, hasDiff = false } = {}) {
  const [before, after] = versionsOf(`${code}\n`);
  const [old, census] = [before, after].map((text) => countNames(new Map(), text, false));
  const diff = hasDiff ? formatPatch([{ file: 'app.html', before, after }], 0) : '';
  const base = {
    census: old,
    isGuess: false,
    renames: renamesInDiff(diff, () => true),
    hunks: hunksIn(diff, () => true),
  };
  return new AppNames({ census, isConstant: () => true }, isKnown ? base : undefined);
}

/**
 * The page is `/depots/77`. `POST /orders {"gift":true}` is a request, `to /cart` a navigation, `types` the typing of TYPED, `asks` a `confirm()`,
 * `list: 9 to 2` a shortened list, `filled: a` and `empty: a` a text field, `submits` a form sent by
 * its address, and anything else appeared.
 */
export function effectOf(...events) {
  const known = { pageUrl: 'http://app/depots/77', typed: new Set(['TYPED']), isConstant: () => true };
  const effect = { requests: [], appeared: [], destination: undefined } as any;
  for (const event of events.filter(Boolean)) {
    const [, method, path, body] = /^([A-Z]+|to) (\/\S*) ?(.*)/.exec(event) ?? [];
    if (event === 'types') effect.typedAs = 0;
    else if (event === 'asks') effect.asks = true;
    else if (event.startsWith('list: ')) effect.narrowed = event.slice(6);
    else if (/^(title|panel): /.test(event)) effect.disclosed = [...(effect.disclosed ?? []), event];
    else if (event === 'submits') effect.submits = true;
    else if (/^(filled|empty): /.test(event))
      effect.filled = [...(effect.filled ?? []), [event.split(' ')[1], event.startsWith('filled')]];
    else if (!method) effect.appeared.push(event);
    else if (method === 'to') effect.destination = shapeOf('GET', `http://app${path}`, undefined, known);
    else effect.requests.push(shapeOf(method, `http://app${path}`, body, known));
  }
  return effect;
}

/** The app's code is the page itself unless `code` says otherwise. `next` is what a later step does. `cold`: nothing is recalled. */
export async function evidenceOf({
  page,
  locator,
  call = click,
  code = page,
  does,
  next,
  background,
  isInside = true,
  cold,
  hasDiff,
  lang,
  ...more
}) {
  const [before, after] = versionsOf(page).map((html) => pageOf(html, lang));
  const [old, chain] = versionsOf(locator).map((value) => [{ method: 'locator', value }]);
  const recall = cold ? undefined : before;
  const view = maskedView(after, call, old, recall);
  const was = recall && { view: view.alike(recall), index: recall.targets[0] };
  const change = changeOf(tokensOf(old), tokensOf(chain), was, { view, index: after.targets[0] });
  const names = appNames(code, { isKnown: !cold || hasDiff, hasDiff });
  const effectsOf = (text) => {
    const [recalled, observed] = versionsOf(text).map((events) => effectOf(...events.split('; ')));
    return { recalled, observed };
  };
  return {
    view,
    targets: after.targets,
    count: after.count,
    pool: after.also.length ? [...after.targets, ...after.also] : [...view.elements.keys()],
    use: {
      method: call.method,
      isAction: call.kind === 'action',
      isSubject: true,
      isList: call.list,
      unread: call.unread,
    },
    recall,
    wordFit: cold ? { level: 'full', facts: [], rivals: [] } : undefined,
    shutOut: after.also.length ? after.also : undefined,
    effect:
      does === undefined
        ? undefined
        : {
            ...effectsOf(does),
            sequel: next && { ...effectsOf(next), isInside },
            background: effectOf(background).requests,
            isShared: false,
          },
    ...more,
    change: { ...(await names.describe(change, { codeUrls: async () => [] }, undefined)), ...more.change },
  };
}

export async function judged(given) {
  const { rules, ...judgement } = judge(await evidenceOf(given));
  return { ...judgement, against: rules.filter(({ says }) => says !== 'ground').map(({ id }) => id) };
}
