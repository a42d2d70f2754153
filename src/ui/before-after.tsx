// The element that a locator found when its test last passed, beside the one that is proposed.
import type { FC } from 'hono/jsx';
import type { ElementFacts, Focus } from '../report/element-facts.ts';
import type { Attempt, Cause } from '../report/heal-report.ts';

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

interface PictureProps {
  caption: string;
  /** It lets the whole page share the close-up's copy of the picture. */
  id: string;
  source: string;
  focus?: Focus;
  /** The picture has no outline of its own, and needs one. */
  isBare?: boolean;
}

const CloseUp: FC<PictureProps & { focus: Focus }> = ({ id, source, focus, isBare }) => {
  const { width, height } = focus.picture;
  return (
    <>
      <svg class="picture" viewBox={viewBoxOf(focus)} role="img" aria-label="A close-up of the page">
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

const Picture: FC<PictureProps> = (props) => (
  <figure>
    <figcaption>{props.caption}</figcaption>
    {props.focus ? (
      <CloseUp {...props} focus={props.focus} />
    ) : (
      // A browser opens no data URL from a link.
      <a href={props.source.startsWith('data:') ? undefined : props.source}>
        <img class="picture" src={props.source} alt="The page at that step" />
      </a>
    )}
  </figure>
);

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

type Props = { id: string; attempt: Omit<Attempt, 'transcript'>; pictures: Pictures; kind: Cause['kind'] };

export const BeforeAfter: FC<Props> = ({ id, attempt, pictures, kind }) => {
  const { before, focus, focusBefore } = attempt;
  // What a step's attempt chose is the control to click first, and no successor of the old element.
  const after = kind === 'step' ? undefined : attempt.after;
  const earlier = pictures.before && (
    <Picture caption="Before, on the page" id={`${id}-before`} source={pictures.before} focus={focusBefore} isBare />
  );
  // With no element to show, the place where it was says most.
  const today = pictures.after && (
    <Picture caption="Now, on the page" id={`${id}-after`} source={pictures.after} focus={focus ?? focusBefore} />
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
