/** Costs without paths against JPS2+ in C++: `npm run bench -- native FOLDER --warthog PATH/TO/warthog-jps`. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFinder } from '../../dist/index.js';
import { runOtherSearches } from '../grids/contests.js';
import { printByMap } from '../grids/tables.js';
import { checkCost, gridMaps, gridOf, median, readArguments, timeQueries } from '../support/index.js';

/** The two take turns this many times, so that a noisy moment does not decide. */
const TURNS = 15;
/** warthog runs the batch this many times in one process. The first run warms its caches. */
const BATCHES = 4;

const options = readArguments({ warthog: { type: 'string' } });
if (!options.warthog || !options.folder) {
  console.error('Give a folder of Moving AI maps, and --warthog with the path of a warthog-jps binary.');
  process.exit(2);
}

/** By warthog's own clock, which leaves out loading the map and building the path. */
function timeWarthog({ name, file, width, height, queries }, scenario) {
  const rows = queries.map(({ from, to, length }) =>
    [0, name, width, height, from.x, from.y, to.x, to.y, length].join('\t'),
  );
  writeFileSync(scenario, `version 1\n${`${rows.join('\n')}\n`.repeat(BATCHES)}`);
  const output = execFileSync(options.warthog, ['--alg', 'jps2+', '--scen', scenario, '--map', file], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const [headings, ...answers] = output
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const warm = answers.slice(queries.length).map((answer, index) => {
    checkCost(Number(answer[headings.indexOf('pcost')]), queries[index % queries.length].length, `warthog on ${name}`);
    return Number(answer[headings.indexOf('nanos')]) / 1000;
  });
  return warm.reduce((sum, microseconds) => sum + microseconds) / warm.length;
}

function measure(map, scenario) {
  const check = (cost, { length }) => checkCost(cost, length, `Wayfast on ${map.name}`);
  const contenders = [false, true].map((landmarks) => {
    const finder = createFinder(gridOf(map), { diagonal: 'no-obstacles', landmarks });
    const run = ({ from, to }) => finder.cost(from, to);
    // The first queries build the tables.
    map.queries.forEach(run);
    return { run, check };
  });
  const turns = Array.from({ length: TURNS }, () => [
    timeWarthog(map, scenario),
    ...contenders.map((contender) => timeQueries(map.queries, contender, 100)),
  ]);
  const [peer, wayfast, landmarks] = turns[0].map((_, column) => turns.map((turn) => turn[column]));
  return { peer, wayfast, landmarks };
}

const scratch = mkdtempSync(join(tmpdir(), 'wayfast-bench-'));
try {
  runOtherSearches();
  await printByMap(
    "8-way, cost against warthog's JPS2+ (µs a query)",
    {
      warthog: ({ peer }) => median(peer),
      Wayfast: ({ wayfast }) => median(wayfast),
      'Times as fast': ({ peer, wayfast }) => median(peer) / median(wayfast),
      'In their best turns': ({ peer, wayfast }) => Math.min(...peer) / Math.min(...wayfast),
      Landmarks: ({ landmarks }) => median(landmarks),
      'Times as fast ': ({ peer, landmarks }) => median(peer) / median(landmarks),
      'In their best turns ': ({ peer, landmarks }) => Math.min(...peer) / Math.min(...landmarks),
    },
    gridMaps(options),
    (map) => measure(map, join(scratch, 'queries.scen')),
  );
} finally {
  rmSync(scratch, { recursive: true });
}
