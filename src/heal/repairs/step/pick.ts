// A native select has become a combobox: click it, then pick the same option.
import { quoted } from '../../../elements/locators.ts';
import type { LivePage } from '../../../hook/protocol.ts';
import type { PageView } from '../../../identity/view.ts';
import { fold } from '../../../identity/words.ts';
import { MAX_WRAPPERS } from '../../../integrity/added-steps.ts';
import { formatChain, formatValue, type Chain, type Link } from '../../../locator/chain.ts';
import { recallFor } from '../../evidence/inquiry.ts';
import { isFavourable, refusalOf } from '../../probe/propose.ts';
import { CHOSEN_OPTION } from '../../recall/recorder.ts';
import { templateOf } from '../../template.ts';
import { judgeOpened, type Opened } from './opened.ts';
import { byMatching, type Sighted } from './relocate.ts';
import { clickSilently, targetOf, viewOf, type Scene, type StepFinding } from './scene.ts';

const MAX_LISTED = 8;

function opensAList(view: PageView, index: number): boolean {
  const { tag, role, hidden, attributes = {} } = view.at(index);
  return (
    tag !== 'select' &&
    !hidden &&
    (role === 'combobox' || /^(listbox|true|menu)$/.test(attributes['aria-haspopup'] ?? ''))
  );
}

async function findCombobox(scene: Scene): Promise<Sighted | undefined> {
  const {
    desk: { inquiry },
    use,
    page,
    patched: { chain },
  } = scene;
  const view = await viewOf(scene);
  const opened: Opened = { view, shown: [], remembered: recallFor(inquiry, use, use.chain)?.fingerprint };
  const [[match = -1, ...others] = []] = await page.resolve([chain]);
  if (match < 0) {
    const pool = [...view.elements.keys()].filter((index) => opensAList(view, index));
    const name = opened.remembered && targetOf(opened.remembered).name;
    const accepts = (index: number): boolean => !!name && fold(view.at(index).name ?? '').includes(fold(name));
    return byMatching(scene, opened, { pool, method: 'click', accepts });
  }
  if (
    others.length ||
    ![match, ...view.within([match]), ...view.ancestors(match).slice(0, MAX_WRAPPERS)].some((index) =>
      opensAList(view, index),
    )
  )
    return undefined;
  const judgement = await judgeOpened(inquiry, use, page, opened, chain);
  return judgement && (isFavourable(judgement) ? { judgement } : { refusal: refusalOf(judgement) });
}

/** The label of the option that the test picked: as recalled, as a select that is kept for the form has it, or as given. */
function labelOf({ desk, use }: Scene, view: PageView, given: string): { label: string; isKnown: boolean } {
  const sighting = recallFor(desk.inquiry, use, [...use.chain, CHOSEN_OPTION]);
  const native = view.elements.find(({ tag, attributes }) => tag === 'option' && attributes?.value === given);
  const label = sighting?.isExact ? targetOf(sighting.fingerprint).text : native?.text;
  return { label: label ?? given, isKnown: !!label || use.picked?.[0]?.label !== undefined };
}

/** A list's own field often lies under the text of its choice, and then a wrapper takes the click. */
async function wayToWrapper(page: LivePage, combobox: Chain): Promise<Chain | undefined> {
  for (const outward: Chain = []; outward.length <= MAX_WRAPPERS; outward.push({ method: 'locator', value: '..' }))
    if (!(await page.layers('obstacle', [...combobox, ...outward]))) return outward;
  return undefined;
}

/** Some lists give their options no role. */
function optionsIn(view: PageView, shown: number[]): number[] {
  const withRole = shown.filter((index) => view.at(index).role === 'option' && !!view.at(index).box?.[2]);
  return withRole.length ? withRole : shown.filter((index) => view.at(index).ownsText);
}

export async function pickFromList(scene: Scene): Promise<StepFinding | undefined> {
  const { use, page, site, patched } = scene;
  const [picked, ...more] = use.picked ?? [];
  const given = picked?.label ?? picked?.valueOrLabel ?? picked?.value;
  const { option } = site;
  const sighted = option && given && !more.length ? await findCombobox(scene) : undefined;
  if (!option || !given || !sighted || 'refusal' in sighted)
    return sighted && 'refusal' in sighted ? sighted : undefined;

  const { judgement, relocation } = sighted;
  const combobox = relocation?.chain ?? patched.chain;
  const outward = await wayToWrapper(page, combobox);
  const edits = outward && site.asClick(outward);
  if (!outward || !edits) return undefined;
  await page.layers('beforeOpening', combobox);
  const fault = await clickSilently(scene, [...combobox, ...outward]);
  const lead = 'It is no longer a select, but a list that opens on a click';
  if (fault) return { refusal: { reason: `${lead}, and ${fault}.` } };
  const view = await viewOf(scene);
  const options = optionsIn(
    view,
    (await page.layers('revealed')).shown.filter((index) => index >= 0),
  );
  const { label, isKnown } = labelOf(scene, view, given);
  const says = (index: number): string => view.says(index)[0] ?? '';
  const hasValue = (index: number): boolean =>
    !isKnown &&
    Object.entries(view.at(index).attributes ?? {}).some(
      ([name, value]) => /(^|-)(value|key)$/.test(name) && value === given,
    );
  const index = options.find((one) => fold(says(one)) === fold(label)) ?? options.find(hasValue);
  if (index === undefined) {
    const listed = options
      .slice(0, MAX_LISTED)
      .map((one) => quoted(says(one)))
      .join(', ');
    const reason = `${lead}, and that has no option "${label}". It shows ${listed || 'nothing'}.`;
    // A long list may draw only some of its options.
    return { refusal: { reason, accuses: isKnown && options.length <= MAX_LISTED } };
  }

  const name = option.isLiteral ? says(index) : given;
  const exact = name === says(index) ? { exact: true } : undefined;
  const drafts: Link[] = [
    { method: 'getByRole', value: 'option', options: { name, ...exact } },
    { method: 'getByTitle', value: name, options: exact },
    { method: 'getByText', value: name, options: exact },
  ];
  const found = await page.resolve(drafts.map((link) => [link]));
  const link = drafts.find(
    (_, at) => found[at]!.length === 1 && found[at]![0]! >= 0 && view.isSameControl(found[at]![0]!, index),
  );
  if (!link) return { refusal: { reason: `${lead}. No locator finds its option "${says(index)}" by ${option.code}.` } };
  const pick: Chain = [link];
  const literal = formatChain(pick, site.quote);
  const written = option.isLiteral
    ? literal
    : literal.replace(new RegExp(`(?<=name: |\\()${escaped(formatValue(name, site.quote))}`), () => option.code);
  const step = {
    does: 'pick' as const,
    control: option.isLiteral ? view.describe(index) : `option ${option.code}`,
    code: site.clickOn(`${site.page}.${written}`),
    links: templateOf(pick, option.isLiteral ? [] : [name]),
    why: `${lead}, and has the same option. ${judgement.reason}`,
  };
  return { steps: [step], relocation, edits, pick, rules: judgement.rules };
}

const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');
