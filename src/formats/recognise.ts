/** Tells a file's format from its content, and from its name where the content allows two readings. */
import { asciiCells } from '../grid/map/text.js';
import { savedKind } from '../prepared/saved-file.js';
import { isXml } from './editors/documents.js';
import { isEdgeHeader } from './graphs/edge-columns.js';
import { isNetworkx } from './graphs/networkx.js';
import { namesValues } from './legend.js';
import { isMark } from './marks.js';
import { looksLikePosts } from './mazes/drawing.js';
import { looksLikeLattice } from './mazes/lattice.js';
import { isTitle } from './mazes/maze-table.js';
import { looksLikeMaz, looksLikeNum } from './mazes/micromouse.js';
import { isNumeric } from './numbers.js';
import { isChosen } from './options.js';
import { isPng } from './pictures/png-image.js';
import type { Source } from './source.js';
import { type Row, sampleOf, tableOf } from './table.js';
import { DAT_HEADER } from './text/map-dat.js';
import { isCellLike } from './text/matrix-frame.js';
import { MOVING_AI_HEADER } from './text/moving-ai.js';
import { isProse } from './text/title.js';
import type { MapFormat } from './types.js';

const SAMPLE_LINES = 40;
const SAMPLE_WIDTH = 2000;
const TWO_NAMES = /^[\p{L}\d][\p{L}\p{M}\w.'-]*\s+[\p{L}\d][^\s#]*(\s|$)/u;
const ROADS = 'this is a road network. Use "wayfast route" on it, or wayfast/roads from code.';

const BY_EXTENSION: Readonly<Record<string, MapFormat>> = {
  tmx: 'tiled',
  tmj: 'tiled',
  ldtk: 'ldtk',
  ldtkl: 'ldtk',
  gr: 'dimacs',
  co: 'dimacs',
  png: 'png',
  wayfast: 'prepared',
};

/** How the graph files that are not read begin. */
const OTHER_GRAPHS: Readonly<Record<string, RegExp>> = {
  GraphML: /<graphml\b/,
  GEXF: /<gexf\b/,
  GML: /^graph\s*\[\s*[a-z]/m,
  Graphviz: /^(strict )?(di)?graph\b[^{\n]*\{/m,
  Pajek: /^\*vertices \d/im,
  'Matrix Market': /^%%MatrixMarket/,
  'node-link JSON': /^\s*\{\s*"directed"/,
  'an adjacency list': /^# GMT /m,
};

export function recognise(source: Source): MapFormat {
  const { bytes, extension } = source;
  if (bytes) {
    const head = String.fromCharCode(...bytes.subarray(0, 16));
    if (isPng(bytes)) return 'png';
    if (savedKind(bytes) === 'roads' || head.includes('\tOSMHeader'))
      throw source.error(ROADS, { option: 'format', value: 'roads' });
    if (savedKind(bytes)) return 'prepared';
    if (looksLikeMaz(bytes, extension)) return 'maz';
  }
  if (Object.hasOwn(BY_EXTENSION, extension)) return BY_EXTENSION[extension];
  const opening = source.text.slice(0, SAMPLE_WIDTH);
  const other = Object.keys(OTHER_GRAPHS).find((name) => OTHER_GRAPHS[name].test(opening));
  if (other)
    throw source.error(`this graph is saved as ${other}. Save it as an edge list, with the header from,to,cost.`);
  if (isXml(source) && /<(\?xml|osm|map|tileset)\b/.test(source.text)) {
    if (/<osm\b/.test(source.text)) throw source.error(ROADS, { option: 'format', value: 'roads' });
    return 'tiled';
  }
  if (/^\s*\{\s*"/.test(source.text)) return jsonFormatOf(source);
  if (/^\s*\[\s*"/.test(source.text)) {
    throw source.error('this is a list of strings. Save each as a line of a text map, or join them for Grid.fromText.');
  }
  return textFormatOf(source);
}

function jsonFormatOf(source: Source): MapFormat {
  const { text } = source;
  if (/"(layerInstances|jsonVersion)"\s*:/.test(text)) return 'ldtk';
  if (/"tilewidth"\s*:/.test(text)) return 'tiled';
  if (/"type"\s*:\s*"(Feature|FeatureCollection|LineString|MultiLineString)"/.test(text))
    throw source.error(ROADS, { option: 'format', value: 'roads' });
  if (/\[\s*\[/.test(text)) return tableFormatOf(source);
  throw source.error('this JSON is not a Tiled map or an LDtk project, and holds no matrix such as [[0, 1], [0, 0]].');
}

function textFormatOf(source: Source): MapFormat {
  const { extension } = source;
  const sample: string[] = [];
  for (const { text } of source.filledLines()) if (sample.push(text) === SAMPLE_LINES) break;
  if (/^version\s+[\d.]+$/i.test(sample[0]) || extension === 'scen') {
    throw source.error('this is a list of queries, not a map. Use "wayfast scen" on it, or readScenario from code.');
  }
  const isMovingAi =
    sample.filter((line) => MOVING_AI_HEADER.test(line)).length > 1 || /^type\s+octile$/i.test(sample[0]);
  if (isMovingAi) return 'movingai';
  if (/^[ \t]*p[ \t]+(sp[ \t]+\d|aux[ \t]+sp)/im.test(source.text)) return 'dimacs';
  if (extension === 'num') return 'num';
  if (isNetworkx(source)) return 'edges';
  if (extension === 'csv' || extension === 'tsv') return tableFormatOf(source);
  const heads = sample.map((line) => line.slice(0, SAMPLE_WIDTH));
  const afterTitle = heads.findIndex((line) => !isProse(line));
  const lines = heads.slice(Math.max(afterTitle, 0));
  const isHeadedRow = afterTitle > 0 && lines.length === 1;
  const isSized = !isHeadedRow && hasSizeHeader(lines, extension);
  // Two numbers with a space between may also count the nodes and edges of a list.
  if (isSized && (extension === 'dat' || !/^\d+\s+\d+$/.test(lines[0]))) return 'dat';
  if (listsNames(heads)) return tableFormatOf(source);
  if (isSized) return 'dat';
  if (sample.some(looksLikePosts)) return 'drawing';
  const isPacked = lines.every((line) => /^[0134seg]+$/i.test(line)) && lines.some((line) => line.includes('0'));
  if (isPacked || isSpacedOut(lines)) return tableFormatOf(source);
  if (most(lines, (line) => /^[#. 1-9seg]*$/i.test(asciiCells(line)))) return 'text';
  if (most(heads, (line) => /[,;\t|[\]{}]|\s[-+]?\d/.test(line))) return tableFormatOf(source);
  return extension === 'dat' ? 'dat' : 'text';
}

/** Whether the lines begin with two names, as `a b` or `Oslo Bergen 463` do. A map draws its walls with one letter. */
function listsNames(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => !/^#\s*\p{L}{2}/u.test(line));
  const lettersIn = (text: string): number => new Set(text.toLowerCase().match(/(?![segx])\p{L}/gu)).size;
  const named = rows.filter((row) => TWO_NAMES.test(row) && lettersIn(row) > 0);
  return named.length > rows.length / 2 && lettersIn(named.join()) > 1 && TWO_NAMES.test(rows[rows.length - 1]);
}

/** A mistyped header counts too, so that it is reported as one. */
function hasSizeHeader([first, ...rest]: readonly string[], extension: string): boolean {
  const isHeader =
    DAT_HEADER.test(first) || (extension === 'dat' ? /^[^,]*,[^,]*$/ : /^-?[\d.]+, *-?[\d.]+$/).test(first);
  const rows = rest.filter((line) => !isProse(line));
  return isHeader && !most(rows, isRowOfCells);
}

/** Whether the spaces part columns of numbers, instead of being the open ground of a text map. */
function isSpacedOut(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.split(/\s+/));
  const isAligned = most(rows, ({ length }) => length > 1 && length === rows[0].length);
  const cells = rows.flat();
  return isAligned && cells.every((cell) => isNumeric(cell) || isMark(cell)) && most(cells, isNumeric);
}

/** Below a header come rows of walls, where a table would go on with more cells. */
function isRowOfCells(line: string): boolean {
  const cells = line.split(/[,;\s]+/);
  return cells.length > 1 && cells.every(isCellLike) && (/[,;]/.test(line) || cells.some(isNumeric));
}

function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

function tableFormatOf(source: Source): MapFormat {
  const { options } = source;
  if (namesValues(options) || isChosen(options, 'asCosts')) return 'matrix';
  const rows = sampleOf(tableOf(source));
  if (rows.some((row) => isEdgeHeader(row) && !row.cells.every(isCellLike))) return 'edges';
  const body = rows.slice(rows.findIndex(({ cells }) => !isTitle(cells)));
  if (looksLikeLattice(body)) return 'lattice';
  if (looksLikeNum(body) || source.extension === 'maz') return 'num';
  const numbered = rows.filter(({ cells }) => cells.some(isNumeric) && cells.length > 1);
  if (isChosen(options, 'directed') || most(numbered.length > 0 ? numbered : rows, namesTwoNodes)) return 'edges';
  const holdsIds =
    numbered.length > 0 && numbered.every(({ cells }) => cells.length <= 3 && cells.slice(0, 2).every(isId));
  if (holdsIds && options.tableAs) return options.tableAs;
  const isBinary = numbered.every(({ cells }) => cells.every((cell) => cell === '0' || cell === '1'));
  if (!holdsIds || isBinary) return 'matrix';
  if (/edge|graph/i.test(source.name.split(/[\\/]/).at(-1) ?? '')) return 'edges';
  const isTiny = numbered.length < 3 && numbered.some(({ cells }) => cells.length < 3);
  if (isTiny || numbered.some(({ cells }) => cells[0] === cells[1])) return 'matrix';
  throw source.ambiguity(
    'two or three columns of numbers may be a matrix, or edges (from, to, cost). Say which with --format matrix or ' +
      '--format edges (the option format), or give an edge list the header from,to,cost.',
    { option: 'format', choices: ['matrix', 'edges'] },
  );
}

function isId(cell: string): boolean {
  return /^\d+(\.00?)?$/.test(cell);
}

function namesTwoNodes({ cells }: Row): boolean {
  const [from, to, cost] = cells;
  const hasName = [from, to].some((cell) => cell && !isCellLike(cell));
  if (cells.length === 2) return hasName && !cells.some(isNumeric);
  if (cells.length > 3) {
    // Names that hold the separator, or a comment after the cost. A matrix has at most one label in a row.
    const hasCost = isNumeric(cells[cells.length - 1]) || (isNumeric(cost) && cells[3].startsWith('#'));
    return hasCost && !isCellLike(from) && !isCellLike(to);
  }
  return cells.length === 3 && isNumeric(cost) && (hasName || (isMark(from) && isMark(to) && Number(cost) > 1));
}
