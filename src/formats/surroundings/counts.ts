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
    const cut = cutBelow(text, source, head, opening[end], start > 0);
    if (cut) return cut;
  }
  return undefined;
}

function cutBelow(
  text: string,
  source: Source,
  head: readonly string[],
  first: Line,
  hasTitle: boolean,
): Cut | undefined {
  const { options } = source;
  const shape = shapeOf(first.text);
  const mayBeEdges = !shape.isDrawn && shape.width <= 3 && options.endsAre !== 'cells' && options.format !== 'matrix';
  const pairs = head.map((_, at) => numbersIn(head.slice(at).join(' ')));
  // Only `nodes edges` can be told from a row that is as wide. Most first rows fail at once, which spares a walk.
  const isLikeRow = holdsNumbers(first.text) && head.some(shape.holds);
  const [[nodeCount, edgeCount]] = pairs;
  const mayCount = edgeCount >= Math.max(nodeCount - 1, text.length / LONGEST_EDGE) && head.length === 1 && !hasTitle;
  if (isLikeRow && !(mayCount && mayBeEdges && !keepsReading(options))) return undefined;
  const run = runOf(text, first, shape);
  if (!run) return undefined;

  const wantsEdges = mayBeEdges && (options.endsAre === 'nodes' || isLikeRow);
  const facts = { ...shape, nodes: mayBeEdges ? run.ids.size : Number.NaN };
  const rule = ruleFor(pairs, facts, run, RULES.slice(Number(wantsEdges)));
  if (!rule || (rule[1] > 0 && keepsReading(options))) return undefined;
  const [counts, spare] = rule;
  const endsInQuery = run.hasQuery || (spare > 0 && isAsked(source, run.last));
  const isNoEdge = namesNoNode(pairs[0], run) && (shape.width === 2 || options.endsAre === 'nodes');
  if (isLikeRow && !(edgeCount === run.length - spare && (endsInQuery || isNoEdge))) return undefined;
  if (spare > 0 && !endsInQuery) checkLastIsQuery(source, run);

  const body = between(text, first.line, run.last.line - spare);
  if (head.length === 1 && !run.hasQuery && isMapDat(head[0], shape, run, body)) return undefined;
  const below = spare > 0 || run.hasQuery ? `, and so was all below line ${run.last.line - spare}` : '';
  const note = `What stands above line ${first.line} counts the rows, so it was skipped${below}.`;
  return { text: body, note, says: { counts } };
}

function ruleFor(
  pairs: readonly number[][],
  facts: Omit<Facts, 'a' | 'b' | 'rows'>,
  run: Run,
  rules: readonly Rule[],
): Rule | undefined {
  return rules.find(([, spare, fits]) => {
    const rows = run.length - spare;
    return rows > 1 && pairs.some(([a, b = Number.NaN]) => fits({ ...facts, a, b, rows }));
  });
}

function isAsked({ options }: Source, row: Line): boolean {
  return wordsOf(row.text).join() === options.query?.join();
}

/** Some exercises put the query above the edges. */
function checkLastIsQuery(source: Source, { first, last }: Run): void {
  if (!isAsked(source, first) || TERMINATOR.test(last.text)) return;
  const problem = `there is one row more than the file counts, so this row or line ${last.line} is a query and no edge.`;
  throw source.ambiguity(`${problem} Delete the query.`, { line: first.line });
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
