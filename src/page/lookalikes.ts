import { allElements, ancestorsOf, isVisible } from './tree.ts';

const MAX_LOOKALIKES = 12;
/** In a long table the other rows' copies would leave no room for the buttons beside it. */
const MAX_TWINS = 7;
const MAX_CHECKED = 200;
const CONTROLS = 'a,button,summary,[role=button],[role=link],[role=menuitem],[role=tab],[type=submit],[type=button]';
const FIELDS = 'input,select,textarea,[role=textbox],[role=combobox]';

const wordingOf = (element: Element): string =>
  element.getAttribute('aria-label') ??
  element.getAttribute('placeholder') ??
  (element.childElementCount < 6 ? (element.textContent ?? '').trim() : '');

/** The elements that could be taken for the targets: of their kind or wording, and close by. */
export function lookalikesOf(targets: Element[]): Element[] {
  const [target] = targets;
  if (!target) return [];
  const ancestors = ancestorsOf(target);
  const related = new Set([...targets, ...ancestors]);
  const closest = ancestors.slice(0, 8);
  const family = [CONTROLS, FIELDS].find((selector) => target.matches(selector));
  const wording = wordingOf(target);
  const visible = isVisible(target);
  const isTwin = (element: Element): boolean => wording !== '' && wordingOf(element) === wording;

  const likeness = (element: Element): number => {
    const sameFamily = family !== undefined && element.matches(family);
    const sameWording = isTwin(element);
    const distance = closest.findIndex((ancestor) => ancestor.contains(element));
    const sameTag = element.localName === target.localName;
    if (!sameTag && !sameFamily && !sameWording && (distance < 0 || distance > 2)) return 0;
    const shared = [...target.classList].filter((name) => element.classList.contains(name)).length;
    const closeness = distance < 0 ? 0 : 2.5 / (1 + distance / 2);
    return (
      Number(sameTag) +
      Number(sameFamily) +
      4 * Number(sameWording) +
      (2 * shared) / (target.classList.length || 1) +
      closeness
    );
  };

  const ranked = allElements()
    .filter((element) => !related.has(element) && !targets.some((one) => one.contains(element)))
    .map((element) => ({ element, score: likeness(element) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const twins = ranked.filter(({ element }) => isTwin(element));
  const shown = (all: typeof ranked, limit: number): Element[] => {
    const found: Element[] = [];
    for (const { element } of all.slice(0, MAX_CHECKED))
      if (found.length < limit && (!visible || isVisible(element))) found.push(element);
    return found;
  };
  const others = ranked.filter(({ element }) => !isTwin(element));
  return [...shown(twins, MAX_TWINS), ...shown(others, MAX_LOOKALIKES)].slice(0, MAX_LOOKALIKES);
}
