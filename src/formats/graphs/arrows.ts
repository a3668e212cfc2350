/** Edge lists with an arrow or a dash between the two nodes, as in `a -> b 2` or `a -- b: 2`. */
import { describe } from '../../core/errors.js';
import { isNumeric } from '../numbers.js';
import { keepsReading } from '../options.js';
import { oncePerFile, type Source } from '../source.js';
import { type Rows, sampleOf, tableOf, unquoted } from '../table.js';
import type { Columns } from './edge-columns.js';

const LONGEST_ROW = 1000;
const ARROW = /(<-{1,2}>|<=>|↔|-{1,2}>|=>|→|<-{1,2}|←|--|\s[-–—]\s)/;
const NAME = /^("[^"]+"|[\p{L}\d_][^,;:=|\t]*)$/u;
const NUMBER = String.raw`-?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?`;
const COST = new RegExp(String.raw`(?:[:,;=\t]\s*(${NUMBER})|[([](${NUMBER})[)\]]| (${NUMBER}))$`);
const COMMENT = /^(#|%|\/\/)/;

/** From, to, the cost or nothing, and the way. Undefined for a line that is no edge. */
function edgeIn(text: string): string[] | undefined {
  const parts = text.length > LONGEST_ROW ? [] : text.replace(/\s#\s.*|[;,]$/, '').split(ARROW);
  if (parts.length !== 3) return undefined;
  const [from, arrow, rest] = parts.map((part) => part.trim());
  const found = COST.exec(rest);
  // In "Room 1 -> Room 2", the numbers are parts of the names.
  const cost = found?.[3] && / \d+$/.test(from) && !/\d$/.test(rest.slice(0, found.index)) ? null : found;
  const to = rest.slice(0, cost?.index).trim();
  if (!NAME.test(from) || !NAME.test(to)) return undefined;
  const [pointsOn, pointsBack] = [/[>→]/.test(arrow), /[<←]/.test(arrow)];
  const way = pointsOn === pointsBack ? 'both' : pointsOn ? 'forward' : 'back';
  return [unquoted(from), unquoted(to), cost?.slice(1).find(Boolean) ?? '', way];
}

export const hasArrows: (source: Source) => boolean = /* @__PURE__ */ oncePerFile((source) => {
  const lines = source.firstLines.filter((line) => !COMMENT.test(line));
  // A chain or a list of neighbours counts too, so that it is refused as one.
  return lines.filter((line) => edgeIn(line) || /^\w+ -> \w/.test(line)).length > lines.length / 2;
});

/** Where the format is given, a row that is an edge as it stands keeps its arrow as part of a name. */
export function readsArrows(source: Source): boolean {
  if (!hasArrows(source)) return false;
  if (!keepsReading(source.options)) return true;
  const rows = sampleOf(tableOf(source)).filter(({ cells }) => !COMMENT.test(cells[0]));
  const isArrow = (cell: string): boolean => !` ${cell} `.replace(ARROW, '').trim();
  const edges = rows.filter(
    ({ cells }) => (cells.length === 2 || (cells.length === 3 && isNumeric(cells[2]))) && !isArrow(cells[1]),
  );
  if (edges.length <= rows.length / 2) return true;
  source.notes.push('Arrows and dashes were read as parts of names. If they join the nodes, leave the format out.');
  return false;
}

export function arrowTable(source: Source): { table: Rows; columns: Columns } {
  const walk: Rows['walk'] = (visit) => {
    let hasBegun = false;
    for (const { text, line } of source.filledLines()) {
      if (COMMENT.test(text) || !(hasBegun || ARROW.test(text))) continue;
      hasBegun = true;
      const cells = edgeIn(text);
      if (!cells) {
        const message = `${describe(text)} is not an edge. Give one on each line, such as a -> b 2.`;
        throw source.error(message, { line, value: text });
      }
      if (visit({ cells, line }) === false) return;
    }
  };
  let hasCosts = false;
  walk(({ cells }) => {
    hasCosts = cells[2] !== '';
    return !hasCosts;
  });
  if (source.options.directed !== false)
    source.notes.push('An edge runs the way that its arrow points. With a dash, it runs both ways.');
  const columns = { from: 0, to: 1, cost: hasCosts ? 2 : -1, arrow: 3, firstLine: 1, count: 4 };
  return { table: { separator: ' ', walk }, columns };
}
