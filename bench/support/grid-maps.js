/** The maps and queries that the grid suites share. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { readMap, readScenario } from '../../dist/formats/index.js';
import { createFinder, Grid } from '../../dist/index.js';
import { GENERATED_MAPS } from './generated-maps.js';
import { evenlySpaced, seededRandom } from './numbers.js';

const BENCHMARK_SET = [
  'brc202d',
  'AcrosstheCape',
  'AR0011SR',
  '16room_000',
  'maze512-4-0',
  'random512-10-0',
  'Berlin_0_1024',
];

/**
 * Yields `{ name, width, height, rows, queries, file }`, one map at a time. `rows[y][x]` is 0 (open) or 1 (wall). Each
 * query is `{ from, to, length }`: two different cells and their distance, 8-way without cutting corners.
 *
 * With no folder the maps are generated. From a folder of Moving AI maps come the seven of the benchmark set if it has
 * them all; otherwise, or with `all`, every map that has a `.scen` beside it. `maps` picks by name instead.
 */
export function* gridMaps({ folder, all, maps, queries = 100 } = {}) {
  const files = folder === undefined ? undefined : mapFiles(folder);
  const known = files ? [...files.keys()] : Object.keys(GENERATED_MAPS);
  const useSet = !all && BENCHMARK_SET.every((name) => known.includes(name));
  for (const name of maps ?? (useSet ? BENCHMARK_SET : known)) {
    if (!known.includes(name)) throw new Error(`There is no map named ${name}. Choose from ${known.join(', ')}.`);
    const map = files ? loadMap(files.get(name), queries) : generateMap(name, queries);
    yield { name, width: map.rows[0].length, height: map.rows.length, ...map };
  }
}

/** A new Wayfast grid of a map. */
export function gridOf({ rows }) {
  return Grid.fromRows(rows);
}

/** Each map's file by its name. Of two with one name, the one nearer the top of the folder counts. */
function mapFiles(folder) {
  const depth = (path) => path.split(sep).length;
  const paths = readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => path.endsWith('.map') && existsSync(`${path}.scen`))
    .sort()
    .sort((first, second) => depth(second) - depth(first));
  if (paths.length === 0) throw new Error(`${folder} holds no NAME.map with a NAME.map.scen beside it.`);
  return new Map(paths.map((path) => [basename(path, '.map'), path]));
}

function loadMap(file, count) {
  const { map } = readMap(readFileSync(file), { name: file });
  const rows = Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x) => Number(map.costAt(x, y) === Infinity)),
  );
  const queries = readScenario(readFileSync(`${file}.scen`), { name: `${file}.scen` })
    .map(({ from, to, length }) => ({ from, to, length }))
    .filter(({ length }) => length > 0 && length < Infinity);
  return { rows, queries: evenlySpaced(queries, count), file };
}

/** The lengths come from Wayfast's plain A*; the suites hold the peers to them too, so a wrong one cannot pass. */
function generateMap(name, count) {
  const rows = GENERATED_MAPS[name]();
  const finder = createFinder(gridOf({ rows }), { algorithm: 'astar', diagonal: 'no-obstacles' });
  const random = seededRandom(1);
  const anyCell = () => ({ x: Math.floor(random() * rows[0].length), y: Math.floor(random() * rows.length) });
  const queries = [];
  while (queries.length < count) {
    const [from, to] = [anyCell(), anyCell()];
    const length = finder.cost(from, to);
    if (length > 0 && length < Infinity) queries.push({ from, to, length });
  }
  return { rows, queries };
}

/** Open cells of a map, picked at random. */
export function openCells({ rows, width, height }, count, seed) {
  const random = seededRandom(seed);
  const cells = [];
  while (cells.length < count) {
    const [x, y] = [Math.floor(random() * width), Math.floor(random() * height)];
    if (rows[y][x] === 0) cells.push({ x, y });
  }
  return cells;
}
