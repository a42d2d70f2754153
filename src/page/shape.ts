// What a drawn icon looks like, for a button whose markup has no word for it. Only a few plain pictures are told.

const SAMPLES = 40;

/** An inked spot, from -1 to 1 across the picture, rightwards and downwards. */
type Spot = [x: number, y: number];

interface Ink {
  spots: Spot[];
  /** Width over height. */
  aspect: number;
  /** Whether there is ink at or next to a place. */
  has: (x: number, y: number) => boolean;
}

function pathOf(shape: SVGGeometryElement): Path2D {
  if (shape.localName === 'path') return new Path2D(shape.getAttribute('d') ?? '');
  const [path, length] = [new Path2D(), shape.getTotalLength()];
  for (let at = 0; at <= SAMPLES; at++) {
    const { x, y } = shape.getPointAtLength((length * at) / SAMPLES);
    path.lineTo(x, y);
  }
  return path;
}

/** The inked cells of the icon, as it is turned on the screen. */
function cellsOf(svg: SVGSVGElement): Spot[] {
  const { left, top, width, height } = svg.getBoundingClientRect();
  const frame = new DOMMatrix().scale(SAMPLES / Math.max(width, height)).translate(-left, -top);
  const canvas = new OffscreenCanvas(SAMPLES, SAMPLES).getContext('2d', { willReadFrequently: true })!;
  for (const shape of svg.querySelectorAll('*')) {
    if (!(shape instanceof SVGGeometryElement) || shape.closest('defs, clipPath, mask') || !shape.checkVisibility())
      continue;
    const [{ fill, fillRule, stroke, strokeWidth }, path] = [getComputedStyle(shape), pathOf(shape)];
    canvas.setTransform(frame.multiply(shape.getScreenCTM() ?? undefined));
    Object.assign(canvas, { lineWidth: Number.parseFloat(strokeWidth), lineCap: 'round', lineJoin: 'round' });
    if (fill !== 'none') canvas.fill(path, fillRule === 'evenodd' ? fillRule : 'nonzero');
    if (stroke !== 'none') canvas.stroke(path);
  }
  const { data } = canvas.getImageData(0, 0, SAMPLES, SAMPLES);
  const cells = Array.from({ length: SAMPLES ** 2 }, (_, at): Spot => [at % SAMPLES, Math.floor(at / SAMPLES)]);
  return cells.filter((_, at) => data[4 * at + 3]! > 127);
}

function inkOf(cells: Spot[]): Ink | undefined {
  if (cells.length < 12) return undefined;
  const [[x0, wide], [y0, high]] = [0, 1].map((axis) => {
    const all = cells.map((cell) => cell[axis]!);
    return [Math.min(...all), Math.max(...all) - Math.min(...all) + 1];
  }) as [Spot, Spot];
  const spots = cells.map(([x, y]): Spot => [(2 * (x - x0) + 1) / wide - 1, (2 * (y - y0) + 1) / high - 1]);
  const has = (x: number, y: number): boolean =>
    spots.some(([u, v]) => Math.abs(u - x) < 2.4 / wide && Math.abs(v - y) < 2.4 / high);
  return { spots, aspect: wide / high, has };
}

const isSquare = ({ aspect }: Ink): boolean => aspect > 0.85 && aspect < 1.18;
const mirrors = ({ spots, has }: Ink, flip: (spot: Spot) => Spot): boolean => spots.every((spot) => has(...flip(spot)));
const isEven = (ink: Ink): boolean => mirrors(ink, ([x, y]) => [-x, y]) && mirrors(ink, ([x, y]) => [x, -y]);

/** Ink at both ends and in the middle of an axis, and none between. */
const isInThree = ({ spots }: Ink, axis: 0 | 1): boolean =>
  spots.some((spot) => Math.abs(spot[axis]) < 0.1) &&
  [-1, 1].every((side) =>
    [0.3, 0.38, 0.46, 0.54].some((gap) => !spots.some((spot) => Math.abs(spot[axis] - side * gap) < 0.04)),
  );

/** How far the ink reaches from the middle, between two heights. */
const reach = ({ spots }: Ink, from: number, to: number): number =>
  Math.max(0, ...spots.flatMap(([x, y]) => (y >= from && y <= to ? Math.abs(x) : [])));

/** A handle, on a lid, on a narrower body. */
function isBin(ink: Ink): boolean {
  const body = [0, 0.3, 0.6].map((y) => reach(ink, y - 0.1, y + 0.1));
  return (
    ink.aspect > 0.7 &&
    ink.aspect < 1.05 &&
    reach(ink, -1, -0.92) < 0.55 &&
    ink.has(0, -0.95) &&
    reach(ink, -0.85, -0.5) > 0.92 &&
    body.every((each, at) => each > 0.6 && each < 0.9 && each <= (body[at - 1] ?? 1) + 0.01) &&
    reach(ink, 0.9, 1) > 0.5 &&
    ink.has(0, 0.95) &&
    mirrors(ink, ([x, y]) => [-x, y])
  );
}

/** A bar of even width, from its point at the bottom left. */
function isPencil(ink: Ink): boolean {
  const widths = [-0.4, -0.2, 0, 0.2, 0.4].map((along) =>
    Math.max(0, ...ink.spots.flatMap(([x, y]) => (Math.abs((x - y) / 2 - along) < 0.08 ? Math.abs(x + y) : []))),
  );
  return (
    isSquare(ink) &&
    ink.spots.every(([x, y]) => Math.abs(x + y) < 0.72) &&
    Math.min(...widths) > 0.3 &&
    Math.max(...widths) - Math.min(...widths) < 0.1 &&
    ink.spots.some(([x, y]) => y - x > 1.8) &&
    !ink.has(0.97, -0.97)
  );
}

/** An empty ring, with a handle to the bottom right. */
const isLens = (ink: Ink): boolean =>
  isSquare(ink) &&
  ink.has(0.9, 0.9) &&
  [ink.has(-0.95, -0.15), ink.has(-0.7, -0.7), ink.has(0.7, -0.15)].every(Boolean) &&
  ink.spots.every(([x, y]) => {
    const distance = Math.hypot(x + 0.15, y + 0.15);
    return distance > 0.5 && (distance < 1 || (x > 0 && Math.abs(x - y) < 0.35));
  });

/** A round rim with at least six teeth, and a hole. */
function isGear(ink: Ink): boolean {
  const radii = Array.from({ length: 36 }, () => 0);
  for (const [x, y] of ink.spots) {
    const at = Math.floor((Math.atan2(y, x) / Math.PI + 1) * 18) % 36;
    radii[at] = Math.max(radii[at]!, Math.hypot(x, y));
  }
  const [least, most] = [Math.min(...radii), Math.max(...radii)];
  const isTooth = radii.map((radius) => radius > (least + most) / 2);
  const teeth = isTooth.filter((each, at) => each && !isTooth.at(at - 1)).length;
  return (
    isSquare(ink) &&
    least > 0.62 &&
    most < 1.12 &&
    most - least > 0.14 &&
    teeth >= 6 &&
    !ink.has(0, 0) &&
    mirrors(ink, ([x, y]) => [-x, -y])
  );
}

const SHAPES: Record<string, (ink: Ink) => boolean> = {
  plus: (ink) =>
    isSquare(ink) &&
    ink.spots.every(([x, y]) => Math.min(Math.abs(x), Math.abs(y)) < 0.22) &&
    [-0.6, -0.3, 0].every((at) => ink.has(at, 0) && ink.has(0, at)) &&
    isEven(ink),
  cross: (ink) =>
    isSquare(ink) &&
    ink.spots.every(([x, y]) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.32) &&
    [-0.6, -0.3, 0].every((at) => ink.has(at, at)) &&
    isEven(ink),
  ellipsis: (ink) => (ink.aspect > 3 && isInThree(ink, 0)) || (ink.aspect < 1 / 3 && isInThree(ink, 1)),
  hamburger: (ink) =>
    ink.aspect > 0.9 &&
    ink.aspect < 2 &&
    isInThree(ink, 1) &&
    ink.spots.every(([, y]) => [-0.85, -0.7, -0.55, -0.4, 0, 0.4, 0.55, 0.7, 0.85].every((x) => ink.has(x, y))),
  trash: isBin,
  pencil: isPencil,
  magnifier: isLens,
  gear: isGear,
};

/** By their markup. A list has the same icon in each row. */
const known = new Map<string, string | undefined>();

export function shapeOf(svg: SVGSVGElement): string | undefined {
  const { width } = svg.getBoundingClientRect();
  const key = svg.innerHTML;
  if (width < 6 || width > 64 || svg.childElementCount > 12) return undefined;
  if (!known.has(key)) {
    const ink = inkOf(cellsOf(svg));
    known.set(key, ink && Object.keys(SHAPES).find((name) => SHAPES[name]!(ink)));
  }
  return known.get(key);
}
