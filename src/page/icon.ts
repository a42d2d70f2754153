// The words for a control that shows a picture.
import { shapeOf } from './shape.ts';
import { cut, tidy } from './text.ts';

const TOOLTIP = /^(?:title|tooltip|data-(?:[\w-]+-)?(?:title|tooltip|tip|tooltip-content|tippy-content))$/;

const fileNameIn = (address: string): string | undefined =>
  address.includes('data:') ? undefined : /([\w-]+)(?:\.\w+)?(?:"\))?$/.exec(address.slice(0, 300))?.[1];

/** The files that a style sheet draws on it. */
const picturesOn = (element: Element): (string | undefined)[] =>
  [null, '::before'].flatMap((pseudo) => {
    const { backgroundImage, maskImage } = getComputedStyle(element, pseudo);
    return [backgroundImage, maskImage].filter((image) => image.startsWith('url(')).map(fileNameIn);
  });

export function iconOf(control: Element): string {
  const icons = [...control.querySelectorAll('svg, use, img, i, [class*=icon i]')].slice(0, 4);
  const words = icons.flatMap((icon) => [
    ...['class', 'data-icon', 'data-testid', 'aria-label', 'title'].map((name) => icon.getAttribute(name)),
    fileNameIn(icon.getAttribute('href') ?? icon.getAttribute('xlink:href') ?? icon.getAttribute('src') ?? ''),
  ]);
  if (control instanceof HTMLElement && /\p{L}/u.test(control.innerText)) return tidy(words.join(' '));
  const [drawing, another] = [control, ...icons].filter((icon) => icon instanceof SVGSVGElement);
  const shape = drawing && !another ? shapeOf(drawing) : undefined;
  return tidy([...words, ...[control, ...icons].flatMap(picturesOn), shape].join(' '));
}

/** A library puts the tooltip on the control, or on a wrapper that holds nothing else. */
export function tooltipOf(control: Element): string | undefined {
  for (let one: Element | null = control, up = 0; one && up < 3; one = one.parentElement, up++) {
    if (up && (one.childElementCount > 1 || one.textContent?.trim() !== control.textContent?.trim())) break;
    const tip = [...one.attributes].find(
      ({ name, value }) => value && (TOOLTIP.test(name) || (up && name === 'aria-label')),
    );
    if (tip) return cut(tidy(tip.value));
  }
  return undefined;
}
