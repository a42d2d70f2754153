// When no element bears a target's very name, the page is surveyed for what the step describes.
import type { Chain } from '../../locator/chain.ts';
import type { Survey } from '../../page/survey.ts';
import { isContainer, isControl, isWording, type Target } from '../operation.ts';
import type { Session } from '../session.ts';
import { addressOfAll, eitherOf } from './address.ts';
import { areasFor } from './areas.ts';
import { rankControls } from './controls.ts';
import { headingsOf, recordsFor, titlesOf } from './records.ts';
import { hasSize, makeOf, Scene, type Thing } from './scene.ts';
import type { Purpose } from './tiers.ts';
import { wordsIn } from './vocabulary.ts';
import { says } from './wording.ts';

export interface Recognised {
  chain: Chain;
  count: number;
  /** The matches are rivals: the description fits them equally well. */
  isTie: boolean;
}

/** Controls whose scores lie closer than this fit equally well. */
const CLEAR_LEAD = 0.7;
const MAX_PARTS = 12;

/** `frame` is empty for the page itself. */
export const surveyOf = (session: Session, frame: Chain): Promise<Survey> =>
  session.call([...frame, { method: 'locator', value: ':root' }], 'survey', session.options.privateSelectors);

export async function sceneOf(session: Session, scope: Chain): Promise<Scene> {
  const frame = scope.slice(0, scope.findLastIndex(({ method }) => method === 'contentFrame') + 1);
  const survey = await surveyOf(session, frame);
  return new Scene(survey, scope.length > frame.length ? await session.call(scope, 'placesInSurvey') : undefined);
}

interface Finding {
  /** Each set has one locator. */
  sets: Thing[][];
  isTie?: boolean;
  score?: number;
}

const each = (things: Thing[]): Thing[][] => things.slice(0, MAX_PARTS).map((thing) => [thing]);

function controlsIn(scene: Scene, target: Target, purpose: Purpose): Finding {
  const fits = rankControls(scene, target, purpose);
  const score = fits[0]?.score ?? 0;
  const best = fits.filter((fit) => fit.score > score - CLEAR_LEAD);
  return { sets: each(best.map(({ thing }) => thing)), score };
}

function examine(scene: Scene, target: Target, purpose: Purpose, name: string): Finding {
  const { kind } = target;
  const isLook = purpose === 'see' || purpose === 'read';
  if (!name && (kind === 'item' || kind === 'card' || kind === 'row')) {
    const sets = recordsFor(scene, target);
    return { sets: sets.slice(0, MAX_PARTS), isTie: sets.length > 1 };
  }
  if (kind === 'heading' || kind === 'main heading') {
    return {
      sets:
        name && kind === 'heading'
          ? each(headingsOf(scene).filter((thing) => !thing.role && thing.ownsText && says(thing.text, name)))
          : [],
    };
  }
  if (kind === 'page' && isLook) return { sets: each(titlesOf(scene, name, target)) };
  // "The Cc line" is a label and its value.
  if (kind === 'row' && isLook)
    return { sets: each(areasFor(scene, target)), isTie: areasFor(scene, target).length > 1 };
  if ((kind === 'image' && isLook) || (kind && ['row', 'item', 'card', 'cell', 'surroundings'].includes(kind)))
    return { sets: [] };
  if (!isLook || isControl(kind)) return controlsIn(scene, target, purpose);
  if (!kind && isWording(target) && purpose === 'see') return { sets: [] };
  const areas = areasFor(scene, target).filter((thing) => isContainer(kind) || hasSize(thing));
  if (!areas.length && purpose === 'read' && !kind) return controlsIn(scene, target, purpose);
  // Several prices are rivals. The head and the body of a message are not, nor are all the lists of a page.
  const isSingular = !!name && !/s$|^(?:tag|badge|top|bottom)$|column$/i.test(name);
  return { sets: each(areas), isTie: isSingular && new Set(areas.map(makeOf)).size < areas.length };
}

export async function recognise(
  session: Session,
  target: Target,
  purpose: Purpose,
  scopes: Chain[],
): Promise<Recognised | undefined> {
  if (target.locator || target.reported || purpose === 'upload') return undefined;
  const name = session.resolve(target.name ?? '');
  const described = {
    ...target,
    name: name || undefined,
    alongside: target.alongside && session.resolve(target.alongside),
  };
  const words = wordsIn(`${name} ${target.kind ?? ''} ${target.hint ?? ''}`);
  let best: (Recognised & { score: number }) | undefined;
  for (const scope of scopes) {
    const { sets, isTie = false, score } = examine(await sceneOf(session, scope), described, purpose, name);
    if (!sets.length || (best && (score ?? 0) <= best.score)) continue;
    const chains = await Promise.all(sets.map((things) => addressOfAll(session, scope, things, words)));
    if (!chains.every((chain) => chain !== undefined)) continue;
    best = { chain: eitherOf(chains), count: sets.flat().length, isTie, score: score ?? 0 };
    // The page and its frames compete for a field. Rings around a text do not: the nearest wins.
    if (score === undefined || target.within) break;
  }
  return best;
}
