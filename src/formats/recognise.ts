/**
 * Tells a file's format. Each row of a table is a clue: how sure it makes us (0 to 100), of what, and its test. The
 * surest clue that passes decides, and two equally sure ones that disagree make the file ambiguous. To recognise a new
 * format, add a row. Less sure rows are never tested, so binary formats belong above every row that reads text.
 */
import { hasPngSignature } from 'fast-png';
import { savedKind } from '../prepared/saved-file.js';
import * as lines from './clues/lines.js';
import * as rows from './clues/rows.js';
import * as squares from './clues/squares.js';
import { isXml } from './documents.js';
import { listsNeighbours, mayListTwoNeighbours } from './graphs/adjacency-list.js';
import { hasArrows } from './graphs/arrows.js';
import { isNetworkx } from './graphs/networkx.js';
import { namesValues } from './legend.js';
import { markdownTableOf } from './markdown.js';
import { looksLikePosts } from './mazes/drawing.js';
import { looksLikeLattice } from './mazes/lattice.js';
import { looksLikeMaz, looksLikeNum } from './mazes/micromouse.js';
import { isChosen } from './options.js';
import { hasJpegSignature, hasPgmSignature } from './pictures/signatures.js';
import type { Source } from './source.js';
import { bodyOf } from './surroundings/body.js';
import { looksLikeMovingAi } from './text/moving-ai.js';
import type { MapFormat } from './types.js';

type Test = (source: Source) => boolean;
/** A format, or a function that narrows it down or refuses the file. */
type Outcome = MapFormat | ((source: Source) => MapFormat);
type Clue = readonly [sureness: number, outcome: Outcome, test: Test];

const BOTH = /* @__PURE__ */ new Intl.ListFormat('en-GB');
const JSON_OBJECT = /^\s*\{\s*"/;
const GEOJSON_TYPE = /"type"\s*:\s*"(Feature|FeatureCollection|LineString|MultiLineString)"/;

const ROADS = refuse('this is a road network. Use "wayfast route" on it, or wayfast/roads from code.', 'roads');
const SCENARIO = refuse(
  'this is a list of queries, not a map. Use "wayfast scen" on it, or readScenario from code.',
  'scenario',
);
const MESH = refuse(
  'this is a navigation mesh. Use "wayfast solve --mesh" on it, or readMesh from wayfast/mesh.',
  'mesh',
);
const OBJ = refuse('this is a 3D level. Use "wayfast solve" on it, or readObj from wayfast/mesh.', 'obj');
const STRINGS = refuse(
  'this is a list of strings. Save each as a line of a text map, or join them for Grid.fromText.',
  'strings',
);
const OTHER_JSON = refuse(
  'this JSON is not a Tiled map or an LDtk project, and holds no matrix such as [[0, 1], [0, 0]].',
);
const TABLE: Outcome = (source) => bestFit(source, TABLE_CLUES) ?? 'matrix';
const TABLE_FORMATS: readonly MapFormat[] = ['matrix', 'edges', 'adjacency', 'adjacency-list'];

/** Files that say what they are. */
const DECLARED_CLUES: readonly Clue[] = [
  // Binary content
  [100, 'png', binary(hasPngSignature)],
  [100, 'jpeg', binary(hasJpegSignature)],
  [100, 'ros', (source) => hasPgmSignature(source.bytes ?? source.text)],
  [100, 'prepared', binary((bytes) => !['roads', 'mesh'].includes(savedKind(bytes) ?? 'roads'))],
  [100, MESH, binary((bytes) => savedKind(bytes) === 'mesh')],
  [100, ROADS, binary((bytes) => savedKind(bytes) === 'roads')],
  [98, ROADS, binary((bytes) => String.fromCharCode(...bytes.subarray(0, 16)).includes('\tOSMHeader'))],
  [95, 'maz', looksLikeMaz],
  // An extension that only one format uses
  [90, 'tiled', extension('tmx', 'tmj')],
  [90, 'ldtk', extension('ldtk', 'ldtkl')],
  [90, 'dimacs', extension('gr', 'co')],
  [90, 'png', extension('png')],
  [90, 'jpeg', extension('jpg', 'jpeg')],
  [90, 'graphml', extension('graphml')],
  [90, 'dot', extension('dot', 'gv')],
  [90, 'prepared', extension('wayfast')],
  // The syntax of a document
  [86, 'graphml', opening(/<(\w+:)?graphml\b/)],
  [86, 'dot', opening(/^[ \t]*(strict\s+)?(di)?graph\b[^{\n\r,;]*\s*\{(?!\s*['"]\w+['"]:)/im)],
  [
    86,
    'ros',
    opening(
      /(^|[{,])[ \t]*["']?image["']?[ \t]*:/m,
      /(^|[{,])[ \t]*["']?(resolution|free_thresh)["']?[ \t]*:[ \t]*["']?[\d.]/m,
    ),
  ],
  unreadGraph('GEXF', /<gexf\b/),
  unreadGraph('GML', /^graph\s*\[\s*[a-z]/m),
  unreadGraph('Pajek', /^\*vertices \d/im),
  [84, unread('Matrix Market'), firstLine(/^%%MatrixMarket/)],
  [84, unread('an adjacency list'), firstLine(/^# GMT /)],
  [80, ROADS, (source) => isXml(source) && /<osm\b/.test(source.text)],
  [80, 'ldtk', text(JSON_OBJECT, /"(layerInstances|jsonVersion)"\s*:/)],
  [78, 'tiled', (source) => isXml(source) && /<(\?xml|map|tileset)\b/.test(source.text)],
  [78, 'tiled', text(JSON_OBJECT, /"tilewidth"\s*:/)],
  [76, ROADS, text(JSON_OBJECT, GEOJSON_TYPE)],
  [75, 'node-link', text(JSON_OBJECT, /"nodes"\s*:\s*\[/, /"(links|edges)"\s*:\s*\[\s*[{\]]/)],
  [75, 'node-link', text(JSON_OBJECT, /"(links|edges)"\s*:\s*\[\s*\{/, /"(source|from)"\s*:/)],
  [75, unread('adjacency JSON'), text(JSON_OBJECT, /"adjacency"\s*:\s*\[\s*\[\s*[{\]]/)],
  [74, TABLE, text(JSON_OBJECT, /\[\s*\[/)],
  [72, unread('a dictionary'), opening(/^(\w+ *= *)?\{\s*['"]\w+['"]\s*:\s*(\{\s*['"]\w+['"]\s*:\s*\d|\[\s*\(?')/)],
  [70, OTHER_JSON, text(JSON_OBJECT)],
  [70, STRINGS, text(/^\s*(\w+ *= *)?\[\s*["'][^"']{2}/)],
  // A header, or an extension that is only a hint
  [66, SCENARIO, (source) => /^version\s+[\d.]+[,;]*$/i.test(source.firstLines[0]) || source.extension === 'scen'],
  [64, MESH, text(/^\s*mesh\s+[23]\s+\d+ \d+\s/)],
  [63, OBJ, extension('obj')],
  [62, 'movingai', looksLikeMovingAi],
  [60, 'dimacs', text(/^[ \t]*p[ \t]+(sp[ \t]+\d|aux[ \t]+sp)/im)],
  [56, 'num', extension('num')],
];

/** The others go by the look of their rows, without what surrounds them. */
const ROW_CLUES: readonly Clue[] = [
  [56, 'edges', isNetworkx],
  [55, 'adjacency-list', listsNeighbours],
  [53, TABLE, (source) => hasArrows(source) && squares.hasDashesForNoEdge(source)],
  [52, 'adjacency-list', (source) => hasArrows(source) && mayListTwoNeighbours(source)],
  [52, 'edges', (source) => hasArrows(source) && !source.firstLines.some(looksLikePosts)],
  [50, TABLE, extension('csv', 'tsv')],
  [48, 'edges', lines.commentsOnNumbers],
  [46, TABLE, (source) => source.options.endsAre === 'nodes' && lines.holdsWords(source)],
  [44, 'dat', (source) => lines.hasSizeHeader(source) && !lines.mayCountEdges(source)],
  [42, TABLE, (source) => markdownTableOf(source.text) !== undefined],
  [40, TABLE, lines.listsNames],
  [36, 'dat', lines.hasSizeHeader],
  [30, 'drawing', (source) => source.firstLines.some(looksLikePosts)],
  [24, TABLE, lines.holdsBareNumbers],
  [20, 'text', lines.holdsTextCells],
  [10, TABLE, lines.holdsSeparators],
  [5, 'dat', extension('dat')],
];

const TABLE_CLUES: readonly Clue[] = [
  [100, 'adjacency', squares.decidesStandIn],
  [98, 'matrix', ({ options }) => namesValues(options) || isChosen(options, 'asCosts')],
  [92, 'adjacency', squares.namesRowsAsColumns],
  [90, 'edges', rows.hasEdgeHeader],
  [80, 'lattice', (source) => looksLikeLattice(rows.firstRows(source))],
  [80, 'num', (source) => looksLikeNum(rows.firstRows(source))],
  [70, 'num', extension('maz')],
  [66, 'adjacency', squares.looksAdjacent],
  [64, 'edges', squares.mayBeThreeNodes],
  [64, 'adjacency', squares.mayBeThreeNodes],
  [62, 'edges', mayListTwoNeighbours],
  [62, 'adjacency-list', mayListTwoNeighbours],
  [60, 'edges', (source) => isChosen(source.options, 'directed') || rows.namesNodes(source)],
  [60, 'edges', ({ options }) => isChosen(options, 'costField')],
  [55, 'edges', (source) => source.options.endsAre === 'nodes' && countsEdges(source)],
  [50, 'matrix', (source) => !rows.holdsIds(source)],
  // What is left is two or three columns of numbers. These are the documented tie-breaks.
  [40, 'matrix', ({ options }) => options.tableAs === 'matrix'],
  [40, 'edges', ({ options }) => options.tableAs === 'edges'],
  [38, 'matrix', ({ options }) => options.endsAre === 'cells'],
  [38, 'edges', ({ options }) => options.endsAre === 'nodes'],
  [30, 'matrix', rows.isBinary],
  [25, 'matrix', ({ says }) => says.counts === 'size'],
  [25, 'edges', countsEdges],
  [20, 'edges', ({ name }) => /edge|graph/i.test(name.split(/[\\/]/).at(-1) ?? '')],
  [10, 'matrix', rows.makesOddGraph],
  [0, 'matrix', () => true],
  [0, 'edges', () => true],
  [0, 'adjacency', squares.mayBeAdjacency],
];

/** The format, and the part of the file that holds the map. */
export function recognise(file: Source): { source: Source; format: MapFormat } {
  const given = file.options.format;
  if (given) return { source: TABLE_FORMATS.includes(given) ? bodyOf(file) : file, format: given };
  const declared = bestFit(file, DECLARED_CLUES);
  if (declared) return { source: file, format: declared };
  const source = bodyOf(file);
  return { source, format: bestFit(source, ROW_CLUES) ?? 'text' };
}

function bestFit(source: Source, table: readonly Clue[]): MapFormat | undefined {
  const fits = new Set<MapFormat>();
  let best = 0;
  for (const [sureness, outcome, test] of table.toSorted(([a], [b]) => b - a)) {
    if (sureness < best || !test(source)) continue;
    best = sureness;
    fits.add(typeof outcome === 'string' ? outcome : outcome(source));
  }
  const choices = [...fits];
  if (choices.length < 2) return choices[0];
  const problem = `this file fits the formats ${BOTH.format(choices)} equally well.`;
  const flags = choices.map((format) => `--format ${format}`).join(' or ');
  const hint = fits.has('edges') ? ', or give an edge list the header from,to,cost' : '';
  throw source.ambiguity(`${problem} Say which with ${flags} (the option format)${hint}.`, {
    option: 'format',
    choices,
  });
}

function countsEdges({ says }: Source): boolean {
  return says.counts === 'edges';
}

function binary(test: (bytes: Uint8Array) => boolean): Test {
  return ({ bytes }) => bytes !== undefined && test(bytes);
}

function extension(...extensions: string[]): Test {
  return (source) => extensions.includes(source.extension);
}

function text(...patterns: RegExp[]): Test {
  return (source) => patterns.every((pattern) => pattern.test(source.text));
}

function refuse(message: string, format?: string): Outcome {
  return (source) => {
    throw source.error(message, format ? { option: 'format', value: format } : {});
  };
}

function opening(...patterns: RegExp[]): Test {
  return (source) => patterns.every((pattern) => pattern.test(lines.documentOpening(source)));
}

function firstLine(pattern: RegExp): Test {
  return ({ firstLines }) => firstLines.some((line) => pattern.test(line));
}

function unread(name: string): Outcome {
  return refuse(`this graph is saved as ${name}. Save it as GraphML, or as an edge list with the header from,to,cost.`);
}

function unreadGraph(name: string, pattern: RegExp): Clue {
  return [84, unread(name), opening(pattern)];
}
