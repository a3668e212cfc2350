/** The input of a programming exercise: numbers that count the rows stand above them, and perhaps a query below. */
import type { Line } from '../../grid/map/text.js';
import { keepsReading } from '../options.js';
import type { Source, Statements } from '../source.js';
import { isProse } from '../text/title.js';
import { between, type Cut, firstLinesOf, wordsOf } from './lines.js';
import { holdsNumbers, MOST_IDS, type Run, runOf, type Shape, shapeOf, TERMINATOR } from './run.js';

const MOST_TITLE_LINES = 6;
const MOST_COUNT_LINES = 4;
const LONGEST_EDGE = 40;

/** A floor that a map.dat would take for walls, and what a map drawn with it does not hold. */
const OWN_FLOORS = [
  [/\./, /[^#.1-9segx%@*\s]|\S\S | \S\S|\S {2}|^ /im],
  [/\d{2}/, /[^\dseg#\n]/i],
];

/** A line's first number and the number after it, beside what follows. NaN is none, and fails every comparison. */
interface Facts extends Pick<Shape, 'width' | 'isDrawn'> {
  readonly a: number;
  readonly b: number;
  readonly rows: number;
  /** NaN where the rows cannot be edges. */
  readonly nodes: number;
}

/** `spare` is 1 where one row is not counted, and so is a query or a terminator that is shaped like the others. */
type Rule = readonly [counts: NonNullable<Statements['counts']>, spare: number, fits: (facts: Facts) => boolean];

/** In order. */
const RULES: readonly Rule[] = [
  ['size', 0, ({ a, b, rows, width }) => (a === rows && b === width) || (a === width && b === rows)],
  ['edges', 0, ({ a, b, rows, nodes }) => (b === rows && nodes <= a + 1) || (a === rows && nodes <= b)],
  ['edges', 1, ({ a, b, rows, nodes }) => b === rows && nodes <= a],
  ['edges', 0, ({ a, b, rows, nodes, width }) => a === rows && !b && nodes > 0 && a !== width],
  ['edges', 1, ({ a, b, rows, nodes }) => a === rows && !b && nodes > a],
  ['size', 1, ({ a, b, rows, width, isDrawn }) => a === rows && b === width && width > 3 && !isDrawn],
  [
    'size',
    0,
    ({ a, b, rows, nodes, width, isDrawn }) => a === rows && (b ? !(isDrawn || nodes) : !isDrawn || width > 2),
  ],
];

export function cutCounts(text: string, source: Source): Cut | undefined {
  const opening = firstLinesOf(text, MOST_TITLE_LINES + MOST_COUNT_LINES + 1);
  const start = opening.findIndex((row) => !isProse(row.text.slice(0, 200)) && !/^[#%] \p{L}/u.test(row.text));
  if (start < 0 || start > MOST_TITLE_LINES || source.extension === 'dat') return undefined;
  for (let end = start + 1; end <= start + MOST_COUNT_LINES && end < opening.length; end++) {
    const head = opening.slice(start, end).map((row) => row.text);
    if (!head.every(holdsNumbers) || head.filter((line) => wordsOf(line).length > 2).length > 1) break;
    const cut = cutBelow(text, source, head, opening.slice(end), start > 0);
    if (cut) return cut;
  }
  return undefined;
}

function cutBelow(
  text: string,
  source: Source,
  head: readonly string[],
  [first, second]: readonly Line[],
  hasTitle: boolean,
): Cut | undefined {
  const { options } = source;
  const shape = shapeOf(first.text);
  const mayBeEdges = !shape.isDrawn && shape.width <= 3 && options.endsAre !== 'cells' && options.format !== 'matrix';
  const pairs = head.map((_, at) => numbersIn(head.slice(at).join(' ')));
  const isLikeRow = holdsNumbers(first.text) && head.some(shape.holds);
  // Only `nodes edges` can be told from a row that is as wide. Most first rows fail at once, which spares a walk.
  const [[nodeCount, edgeCount]] = pairs;
  const mayCount = edgeCount >= Math.max(nodeCount - 1, text.length / LONGEST_EDGE) && head.length === 1 && !hasTitle;
  const run = isLikeRow && !(mayCount && mayBeEdges && !keepsReading(options)) ? undefined : runOf(text, first, shape);
  if (!run) return undefined;
  const wantsEdges = mayBeEdges && (options.endsAre === 'nodes' || isLikeRow);
  const facts = { ...shape, nodes: mayBeEdges ? run.ids.size : Number.NaN };
  const rule = RULES.slice(Number(wantsEdges)).find(([, spare, fits]) => {
    const rows = run.length - spare;
    return (
      rows > 1 &&
      !(spare && keepsReading(options)) &&
      pairs.some(([a, b = Number.NaN]) => fits({ ...facts, a, b, rows }))
    );
  });
  if (!rule) return undefined;
  const [counts, spare] = rule;
  const isAsked = (row: Line): boolean => spare > 0 && wordsOf(row.text).join() === options.query?.join();
  const isPlain =
    run.hasQuery ||
    isAsked(first) ||
    isAsked(run.last) ||
    (wantsEdges && namesNoNode(pairs[0], run) && (shape.width === 2 || options.endsAre === 'nodes'));
  if (isLikeRow && !(isPlain && edgeCount === run.length - spare)) return undefined;
  const opensWithQuery = isAsked(first) && !isAsked(run.last) && !TERMINATOR.test(run.last.text);
  const top = opensWithQuery ? second.line : first.line;
  const body = between(text, top, run.last.line - (opensWithQuery ? 0 : spare));
  if (head.length === 1 && !run.hasQuery && isMapDat(head[0], shape, run, body)) return undefined;
  const below =
    spare && !opensWithQuery
      ? `line ${run.last.line} and all below it`
      : run.hasQuery && `all below line ${run.last.line}`;
  const note = `What stands above line ${top} counts the rows, so it was skipped${below ? `, and so was ${below}` : ''}.`;
  return { text: body, note, says: { counts } };
}

function numbersIn(line: string): number[] {
  return line.match(/-?\d+/g)?.map(Number) ?? [];
}

/** As an edge, the counts would name a node that no other row does. */
function namesNoNode([nodes, edges]: readonly number[], { ids }: Run): boolean {
  const fits = [...ids].every((id) => Number(id) <= nodes) && ids.size > Math.min(nodes, MOST_IDS) / 2;
  return fits && !(ids.has(`${nodes}`) && ids.has(`${edges}`));
}

/** A map.dat has its width first, spaces for its floor, and s for its start. */
function isMapDat(header: string, shape: Shape, run: Run, body: string): boolean {
  const [width, height, more] = numbersIn(header);
  const isDrawn = shape.isDrawn || (header.includes(',') && !/[,\d]/.test(body));
  if (!isDrawn || more !== undefined || height !== run.length || width < shape.width) return false;
  const cells = body.replace(/(?<! ) +$/gm, '');
  const hasOwnEnds = /A/.test(body) && /B/.test(body) && !/s/i.test(body);
  const isRectangle = new Set(cells.match(/.+/g)?.map(({ length }) => length)).size === 1;
  return !hasOwnEnds && !(isRectangle && OWN_FLOORS.some(([floor, other]) => floor.test(cells) && !other.test(cells)));
}
