/** What a release of the library makes of a saved file, as plain data. It uses only the public API. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const SIDES = ['right', 'down', 'left', 'up', 'down-right', 'down-left', 'up-left', 'up-right'];
const END_COUNT = 8;

/** The files of a release's folder that the library opens. */
export function libraryFiles(folder) {
  return ['prepared', 'maps'].flatMap((kind) => readdirSync(join(folder, kind)).map((name) => `${kind}/${name}`));
}

export function isRoadFile(path) {
  return basename(path).startsWith('roads-');
}

/** `library` holds the exports of `wayfast`, `wayfast/formats` and `wayfast/roads`. */
export async function answersFor(library, path, bytes = readFileSync(path)) {
  const answers = isRoadFile(path)
    ? roadAnswers(await library.readRoads(bytes))
    : mapAnswers(library, library.readMap(bytes, { name: basename(path) }));
  return JSON.parse(JSON.stringify(answers, (_, value) => (typeof value === 'number' ? rounded(value) : value)));
}

/** Another order of additions may change a cost's last digits. JSON has no Infinity. */
function rounded(number) {
  return Number.isFinite(number) ? Number(number.toPrecision(10)) : String(number);
}

function mapAnswers(library, { map: opened, format, start, goals, diagonal }) {
  const isPrepared = opened instanceof library.PreparedMap;
  const map = isPrepared ? opened.map : opened;
  const { nodes, ...contents } = map instanceof library.Graph ? graphContents(map) : cellContents(library, map);
  const ends = spread(nodes);
  const finder = library.createFinder(opened, { diagonal });
  const costs = ends.map((from) => ends.map((to) => finder.find(from, to).cost));
  return { format, index: isPrepared ? opened.index : undefined, diagonal, start, goals, ...contents, costs };
}

function graphContents(graph) {
  const nodes = graph.nodes();
  const edges = Array.from({ length: graph.edgeCount }, (_, edge) => graph.edgeAt(edge));
  return {
    nodes,
    kind: 'graph',
    directed: graph.directed,
    ids: nodes,
    positions: nodes.map((id) => graph.positionOf(id)),
    edges: edges.map(({ from, to, cost }) => [from, to, cost]),
  };
}

/** A row is a word for each cell: its cost, then `|` and each side with a wall, then `<` and the sides to enter by. */
function cellContents(library, map) {
  const isMaze = map instanceof library.Maze;
  const { width, height, layout = 'square' } = map;
  const edges = edgesOf(layout);
  const initials = (sides) => sides.map((side) => side.replace(/(\w)\w+-?/g, '$1')).join(',');
  function word({ x, y }) {
    const walls = edges.filter((side) => (isMaze ? map.hasWall(x, y, side) : map.hasThinWall(x, y, side)));
    const cost = isMaze ? 1 : map.costAt(x, y);
    const entries = isMaze ? undefined : map.oneWayAt(x, y);
    const wallPart = walls.length > 0 ? `|${initials(walls)}` : '';
    return `${cost === Infinity ? '#' : cost}${wallPart}${entries ? `<${initials(entries)}` : ''}`;
  }
  const cells = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => ({ x, y })));
  return {
    nodes: cells.flat().filter(({ x, y }) => isMaze || map.costAt(x, y) < Infinity),
    kind: isMaze ? 'maze' : layout,
    rows: cells.map((row) => row.map(word).join(' ')),
  };
}

function edgesOf(layout) {
  if (layout === 'square') return SIDES.slice(0, 4);
  if (layout.startsWith('pointy')) return ['right', 'left', ...SIDES.slice(4)];
  return layout.startsWith('flat') ? ['down', 'up', ...SIDES.slice(4)] : SIDES.slice(4);
}

function roadAnswers(roads) {
  const { profile, prefer, isPrepared, bounds } = roads;
  const lines = Array.from(roads.lines(), ({ coordinates, oneWay, speed }) => ({ coordinates, oneWay, speed }));
  // Ends part of the way along a road, so that each route has to turn at a junction.
  const ends = spread(lines).map(({ coordinates: [from, to] }) => from.map((at, axis) => 0.7 * at + 0.3 * to[axis]));
  const costs = ends.map((from) => ends.map((to) => roads.route(from, to).properties.cost));
  const { distance, duration } = roads.route(ends[0], ends[1]).properties;
  return { profile, prefer, isPrepared, bounds, lines, costs, matrix: roads.matrix(ends), distance, duration };
}

function spread(items) {
  const length = Math.min(END_COUNT, items.length);
  return Array.from({ length }, (_, place) => items[Math.floor((place * items.length) / length)]);
}
