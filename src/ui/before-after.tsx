// The element that a locator found when its test last passed, beside the one that is proposed.
import type { Child, FC } from 'hono/jsx';
import type { ElementFacts, Focus } from '../report/element-facts.ts';
import type { Attempt } from '../report/heal-report.ts';

/** The least of the page that a close-up shows, and the room that it leaves around the element. */
const CLOSE_UP = { width: 560, height: 250, margin: 40 };

/** The addresses of an attempt's pictures. */
export interface Pictures {
  before?: string;
  after?: string;
}

function viewBoxOf({ picture, box }: Focus): string {
  const span = (start: number, size: number, least: number, whole: number): [number, number] => {
    const shown = Math.min(whole, Math.max(least, size + 2 * CLOSE_UP.margin));
    return [Math.min(Math.max(start + size / 2 - shown / 2, 0), whole - shown), shown];
  };
  const [x, width] = span(box.x, box.width, CLOSE_UP.width, picture.width);
  const [y, height] = span(box.y, box.height, CLOSE_UP.height, picture.height);
  return [x, y, width, height].map(Math.round).join(' ');
}

const Outline: FC<Focus['box']> = ({ x, y, width, height }) => (
  <rect x={x - 2.5} y={y - 2.5} width={width + 5} height={height + 5} fill="none" stroke="#e11d74" stroke-width="3" />
);

/** `id` lets the whole page share the close-up's copy of the picture. One that `isBare` has no outline of its own. */
const Picture: FC<{ id: string; source: string; focus?: Focus; isBare?: boolean }> = ({
  id,
  source,
  focus,
  isBare,
}) => {
  if (!focus) return <img class="picture" src={source} alt="The page at that step" />;
  const { width, height } = focus.picture;
  return (
    <>
      <svg class="picture" viewBox={viewBoxOf(focus)} role="img" aria-label="The element on its page, outlined">
        <g id={id}>
          <image href={source} width={width} height={height} />
          {isBare && <Outline {...focus.box} />}
        </g>
      </svg>
      <details class="whole">
        <summary>The whole page</summary>
        <svg class="picture" viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The whole page">
          <use href={`#${id}`} />
        </svg>
      </details>
    </>
  );
};

const ROWS: Record<string, (facts: ElementFacts) => string[]> = {
  Element: ({ kind }) => [kind],
  Says: ({ says }) => (says ? [says] : []),
  Marks: ({ marks }) => marks,
  Near: ({ near }) => (near ? [near] : []),
  Within: ({ within }) => within,
  Matches: ({ count }) => [String(count)],
};
const AS_CODE = ['Element', 'Marks'];

/** What the other side lacks is marked. */
const Values: FC<{ row: string; own: string[]; other?: string[] }> = ({ row, own, other }) => (
  <>
    {own.map((value) => {
      const shown = AS_CODE.includes(row) ? <code>{value}</code> : value;
      return <span class="value">{other && !other.includes(value) ? <mark>{shown}</mark> : shown}</span>;
    })}
    {!own.length && '–'}
  </>
);

const FactTable: FC<{ before?: ElementFacts; after?: ElementFacts }> = ({ before, after }) => {
  const rows = Object.entries(ROWS)
    .map(([row, read]) => ({ row, was: before && read(before), now: after && read(after) }))
    .filter(({ was, now }) => was?.length || now?.length);
  return (
    <table class="compared">
      <thead>
        <tr>
          <td />
          {before && <th scope="col">When the test last passed</th>}
          {after && <th scope="col">Now</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, was, now }) => (
          <tr>
            <th scope="row">{row}</th>
            {was && (
              <td class="was">
                <Values row={row} own={was} other={now} />
              </td>
            )}
            {now && (
              <td class="now">
                <Values row={row} own={now} other={was} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
};

type Props = { id: string; attempt: Omit<Attempt, 'transcript'>; pictures: Pictures };

export const BeforeAfter: FC<Props> = ({ id, attempt, pictures }) => {
  const { before, after, focus, focusBefore } = attempt;
  const figure = (caption: string, picture: Child): Child => (
    <figure>
      <figcaption>{caption}</figcaption>
      {picture}
    </figure>
  );
  const earlier =
    pictures.before &&
    figure('Before, on the page', <Picture id={`${id}-before`} source={pictures.before} focus={focusBefore} isBare />);
  const today =
    pictures.after &&
    figure(
      focus ? 'Now, on the page' : 'The page now',
      <Picture id={`${id}-after`} source={pictures.after} focus={focus} />,
    );
  const facts = (
    <div>
      {(before ?? after) && <FactTable before={before} after={after} />}
      {!before && <p class="muted">Nothing is recalled of the element that the test found before.</p>}
    </div>
  );
  return (
    <div class="before-after halves">
      {earlier || facts}
      {today}
      {earlier && facts}
    </div>
  );
};
