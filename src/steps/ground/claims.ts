// A statement in the writer's own words, read against the page. It passes, or is left to others.
import { checkPageIsReal } from '../absence.ts';
import { splitSentences } from '../grammar/sentences.ts';
import { poll } from '../outcome.ts';
import type { Session } from '../session.ts';
import { clausesOf, type Clause } from './clauses.ts';
import { isAbsent } from './denial.ts';
import { doubtAbout } from './doubt.ts';
import { holds } from './judge.ts';
import type { Phrase } from './phrases.ts';
import { relates } from './relations.ts';
import { Stage, type Surroundings } from './stage.ts';
import { takeView } from './take-view.ts';
import type { View } from './view.ts';
import type { Lexing } from './words.ts';

const MAX_WORDS = 60;

export const setStage = (view: View, known: Omit<Surroundings, 'relates' | 'isAbsent'>): Stage =>
  new Stage(view, { ...known, relates, isAbsent });

export async function stageOf(session: Session): Promise<Stage> {
  const { memory, typed, promptTexts } = session;
  return setStage(await takeView(session), { memory, typed, prompts: promptTexts });
}

/** With no page at hand, names are those in quotes and capitals. */
export function readClaims(
  sentence: string,
  page: Omit<Lexing, 'values'> = { shown: () => undefined },
  resolve = (text: string): string => text,
): Clause[] | undefined {
  const {
    sentences: [first],
    values,
  } = splitSentences(sentence);
  if (!first || first.masked.split(' ').length > MAX_WORDS) return undefined;
  // A sentence of the page's own needs no quotes, after a colon or a verb of showing.
  const masked = first.masked.replace(/(?<=: |\b(?:says|reads|shows|saying|message) )[^⟦]+ [^⟦]+$/, (words) =>
    page.shown(words) === 'whole' ? `⟦${values.push(words) - 1}⟧` : words,
  );
  return clausesOf(masked, { values: values.map(resolve), shown: page.shown, isName: page.isName });
}

export const wordsOfPhrase = ({ count, value, words, isNounFirst }: Phrase): string => {
  const name = value && (value.type === 'name' && !value.speech ? `"${value.text}"` : value.text);
  return [count?.number, ...(isNounFirst ? [...words, name] : [name, ...words])]
    .filter((part) => part !== undefined)
    .join(' ');
};

export interface Bearing {
  holds: boolean;
  /** The words that the page did not bear out. */
  unmet?: string;
}

/** `The header shows that it came from Ada` may quote nothing, and claim that of the header. */
const REPORT =
  /^((?:the|its?) [\w ]*?) ?(?:shows|says|indicates|confirms|tells me) (?:that |(?=(?:it|there|the \w+ (?:\w+ )?(?:is|are|has|was)) ))/i;

export function judge(
  stage: Stage,
  sentence: string,
  resolve: (text: string) => string,
): Bearing & { isRead: boolean } {
  const [, place] = REPORT.exec(sentence) ?? [];
  const direct = judgeAs(stage, sentence, resolve);
  if (direct.holds) return direct;
  // What a text mentions, it says in some order of those words.
  const told = sentence.replace(/ (?:mentions|describes) (?=an? |the |\p{Ll})/u, ' says that ');
  if (told !== sentence && judgeAs(stage, told, resolve).holds) return { holds: true, isRead: true };
  if (!place) return direct;
  const other = judgeAs(
    stage,
    sentence.replace(REPORT, /^(?:it|the page) ?$/i.test(place) ? '' : `in ${place.toLowerCase()}, `),
    resolve,
  );
  return other.holds ? other : direct;
}

function judgeAs(stage: Stage, sentence: string, resolve: (text: string) => string): Bearing & { isRead: boolean } {
  const clauses = stage.view.page.length ? readClaims(sentence, stage, resolve) : undefined;
  stage.antecedent = undefined;
  for (const clause of clauses ?? []) {
    stage.unmet = undefined;
    if (!holds(stage, clause))
      return { isRead: true, holds: false, unmet: wordsOfPhrase(stage.unmet ?? clause.subjects[0]!) };
  }
  const last = clauses?.at(-1);
  const objects = last?.claims.flatMap(({ phrases }) => phrases).filter(({ value }) => value?.type === 'name') ?? [];
  const isOfObject =
    objects.length === 1 && last?.subjects.every(({ value, pronoun }) => !value && !pronoun) && !last.not;
  for (const { value, words } of isOfObject ? objects : (last?.subjects ?? []))
    if (value && !value.speech) stage.surroundings.memory.name(value.text, words.slice(-1));
  return { isRead: !!clauses, holds: !!clauses };
}

/** Why a sentence that has passed may not be true all the same. What is fading in gets its time. */
export const doubtOf = (session: Session, sentence: string, isReplay?: boolean): Promise<string | undefined> =>
  poll(
    session,
    async () => {
      const stage = await stageOf(session);
      return doubtAbout(
        stage,
        sentence,
        readClaims(sentence, stage, (value) => session.resolve(value)) ?? [],
        isReplay,
      );
    },
    (doubt) => !doubt,
  );

/** `whole` is the sentence after the one before it, on which it leans. */
export async function bearOut(session: Session, sentence: string, whole?: string): Promise<Bearing> {
  await session.settle('rest');
  const bearing = await poll(
    session,
    async () => {
      const stage = await stageOf(session);
      const bearingOf = (text: string): Bearing & { isRead: boolean } =>
        judge(stage, text, (value) => session.resolve(value));
      const joined = whole ? bearingOf(whole) : undefined;
      const isAlone =
        !joined || (!joined.holds && !bearingOf(whole!.slice(0, -sentence.length - ', and '.length)).holds);
      return isAlone && !/\b(?:is|are)(?: not)?\W*$/.test(sentence)
        ? bearingOf(sentence)
        : (joined ?? bearingOf(sentence));
    },
    (result) => result.holds || !result.isRead,
  );
  return bearing.holds && (await checkPageIsReal(session)) ? { holds: false } : bearing;
}
