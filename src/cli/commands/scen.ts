import { basename, dirname, join, win32 } from 'node:path';
import { Command } from 'commander';
import type { ScenarioQuery } from '../../formats/index.js';
import { readScenario } from '../../formats/lazy.js';
import { createFinder, type Finder, Graph, type Point, type Searchable } from '../../index.js';
import { alignColumns, defaultName, formatNumber, toJson } from '../../render/index.js';
import { addReaderFlags, plainMap, type ReaderFlags, readMapFile } from '../files/maps.js';
import { isMesh, readMeshFile } from '../files/meshes.js';
import { fileError, isFile, nameOf, readInput } from '../files/read.js';
import { addFinderFlags, type FinderFlags, finderOptions } from '../search/search-flags.js';
import { formatCount, formatDuration, timed } from '../terminal/figures.js';
import { facts, note, paint, print } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

/** Published lengths are rounded, some of them to two decimals. */
const TOLERANCE = 0.01;
const MOST_MISMATCHES_SHOWN = 20;

interface Flags extends FinderFlags, ReaderFlags {
  readonly map?: string;
  readonly json?: boolean;
}

interface Mismatch {
  readonly line: number;
  readonly from: Point;
  readonly to: Point;
  readonly expected: number;
  readonly cost: number;
}

interface KnownMap {
  readonly path: string;
  readonly finder: Finder;
  /** Undefined for a mesh, on which a point may be anywhere. */
  readonly cells?: { readonly width: number; readonly height: number };
}

export const EXAMPLES = {
  'wayfast scen arena.map.scen': 'check every row against arena.map',
  'wayfast scen queries.scen --map maps/arena.map --algorithm astar': 'name the map and the algorithm',
  'wayfast scen arena.map.scen --weight 1.5': 'check that no cost is over 1.5 times its length',
};

export function command(): Command {
  const scen = new Command('scen')
    .summary("run a benchmark's queries and check each length")
    .description(`Run every query of a Moving AI scenario, and check its length to within ${TOLERANCE}.`)
    .argument('<file>', 'the .scen file, or - for standard input')
    .option('--map <file>', 'by default, the map beside the scenario')
    .option('--json', 'print the counts and every mismatch');
  return addReaderFlags(addFinderFlags(scen)).action(check);
}

async function check(file: string, flags: Flags): Promise<void> {
  const queries = readScenario(await readInput(file), { name: nameOf(file) });
  const finders = await findersFor(queries, file, flags);
  const { weight = 1 } = flags;
  const mismatches: Mismatch[] = [];
  let milliseconds = 0;
  withProgress('Checking', (update) => {
    for (const [index, { line, from, to, length: expected }] of queries.entries()) {
      const { value: cost, milliseconds: taken } = timed(() => finders[index].cost(from, to));
      milliseconds += taken;
      const isRight = cost >= expected - TOLERANCE && cost <= (expected + TOLERANCE) * weight;
      if (!isRight) mismatches.push({ line, from, to, expected, cost });
      update((index + 1) / queries.length);
    }
  });
  const counts = { queries: queries.length, matched: queries.length - mismatches.length };
  await print(
    flags.json ? toJson({ ...counts, mismatches, milliseconds }) : report(queries.length, mismatches, milliseconds),
  );
  if (mismatches.some(isShorterThanOctile) && !/\.mesh$/i.test(queries[0].map)) {
    note('Some lengths are shorter than any 8-way path could be: this looks like a scenario of any-angle lengths.');
  }
  if (mismatches.length > 0) process.exitCode = 1;
}

/** A finder for each query, with every query checked against its map before any is run. */
async function findersFor(queries: readonly ScenarioQuery[], file: string, flags: Flags): Promise<Finder[]> {
  const maps = new Map<string, KnownMap>();
  const finders: Finder[] = [];
  const isOneMap = queries.every(({ map }) => map === queries[0].map);
  for (const query of queries) {
    const key = flags.map ?? query.map;
    const refusal = (problem: string): Error =>
      fileError(file, query.line, `${problem} Name the right map with --map.`);
    let known = maps.get(key);
    if (!known) {
      const path = flags.map ?? placesToLook(file, query.map, isOneMap).find(isFile);
      if (path === undefined) throw refusal(`the map ${query.map} is neither beside this file nor at that path.`);
      known = await openMap(path, flags, refusal);
      maps.set(key, known);
    }
    const { path, cells, finder } = known;
    finders.push(finder);
    if (!cells) continue;
    const { width, height } = cells;
    if (query.width !== width || query.height !== height) {
      throw refusal(`this row is for a map of ${query.width} x ${query.height}, but ${path} is ${width} x ${height}.`);
    }
    const outside = [query.from, query.to].find(({ x, y }) => x >= width || y >= height);
    if (outside) throw refusal(`${defaultName(outside)} is off the map, which is ${width} x ${height}.`);
    if (![query.from, query.to].every(({ x, y }) => [x, y].every((part) => Number.isInteger(part) && part >= 0))) {
      throw refusal(`this row is for a mesh, but ${path} is a grid.`);
    }
  }
  return finders;
}

async function openMap(path: string, flags: Flags, refusal: (problem: string) => Error): Promise<KnownMap> {
  if (isMesh(path, {})) return { path, finder: createFinder(await readMeshFile(path, flags), finderOptions(flags)) };
  const loaded = await readMapFile(path, flags);
  const cells = plainMap(loaded);
  if (cells instanceof Graph) throw refusal(`${path} is a graph, not a grid.`);
  const options = finderOptions(flags, loaded.diagonal ?? 'no-obstacles');
  return { path, cells, finder: createFinder(loaded.map as Searchable<Point>, options) };
}

/** The path in a scenario is often from its author's machine, so its own folder comes first. */
function placesToLook(file: string, written: string, isOneMap: boolean): string[] {
  const folder = dirname(file);
  const sameName = join(folder, basename(file).replace(/(\.map)?\.scen(\.gz)?$/i, '.map'));
  const places = [
    join(folder, win32.basename(written)),
    ...(isOneMap ? [sameName] : []),
    join(folder, written),
    written,
  ];
  return places.flatMap((place) => [place, `${place}.gz`]).filter((place) => place !== join(file));
}

function isShorterThanOctile({ from, to, expected }: Mismatch): boolean {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const isStraightOrLonger = expected > Math.hypot(across, down) - TOLERANCE;
  return (
    isStraightOrLonger && expected < Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down) - TOLERANCE
  );
}

function report(count: number, mismatches: readonly Mismatch[], milliseconds: number): string[] {
  const times = facts({ Time: formatDuration(milliseconds), Mean: `${formatDuration(milliseconds / count)} a query` });
  if (mismatches.length === 0) return [`${paint('green', 'Matched')} all ${formatCount(count, 'length')}.`, ...times];
  const length = (cost: number): string => (cost === Infinity ? 'no route' : formatNumber(cost));
  const rows = mismatches
    .slice(0, MOST_MISMATCHES_SHOWN)
    .map(({ line, from, to, expected, cost }) => [
      String(line),
      defaultName(from),
      defaultName(to),
      length(expected),
      length(cost),
    ]);
  const hidden = mismatches.length - rows.length;
  return [
    ...alignColumns(
      [['Line', 'From', 'To', 'Expected', 'Found'], ...rows],
      ['right', 'left', 'left', 'right', 'right'],
    ),
    ...(hidden > 0 ? [`and ${formatCount(hidden)} more: see --json`] : []),
    '',
    `${paint('red', 'Mismatch')} in ${formatCount(mismatches.length)} of ${formatCount(count, 'length')}.`,
    ...times,
  ];
}
