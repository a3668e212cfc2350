/** Every cell of a prepared grid's paths against SGCH-JPD, an entry in the Grid-based Path Planning Competition. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { checkCost, pathLength, timeOnce, timeQueries } from '../support/index.js';

/** The two take turns this many times, so that a noisy moment does not decide. */
const TURNS = 9;
/** In a turn each runs the batch of queries this many times. Short runs are the least likely to be interrupted. */
const BATCHES = 10;

/** The microseconds a query of each one's batches, quickest first. `binary` is the entry's `run` program. */
export function againstSgch(binary, finder, { name, file, width, height, queries }) {
  const scratch = mkdtempSync(join(tmpdir(), 'wayfast-bench-'));
  const runPeer = (command, scenario) =>
    execFileSync(resolve(binary), [command, resolve(file), scenario], { cwd: scratch, stdio: 'pipe' });
  const contender = {
    run: ({ from, to }) => finder.find(from, to),
    check: ({ path }, { length }) => checkCost(pathLength(path), length, `Wayfast on ${name}`),
  };
  try {
    const rows = queries.map(({ from, to, length }) =>
      [0, name, width, height, from.x, from.y, to.x, to.y, length].join('\t'),
    );
    writeFileSync(join(scratch, 'queries.scen'), `version 1\n${`${rows.join('\n')}\n`.repeat(BATCHES)}`);
    mkdirSync(join(scratch, 'index_data'));
    runPeer('-pre', 'none');
    timeQueries(queries, contender);
    const runBatch = () => {
      for (const query of queries) contender.run(query);
    };
    const [peer, wayfast] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      runPeer('-run', 'queries.scen');
      peer.push(...batchTimes(readFileSync(join(scratch, 'result.csv'), 'utf8'), name, queries));
      for (let batch = 0; batch < BATCHES; batch++) {
        wayfast.push((1000 * timeOnce(runBatch).milliseconds) / queries.length);
      }
    }
    return [peer, wayfast].map((times) => times.sort((one, other) => one - other));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** By the peer's own clock, which leaves out loading its index. */
function batchTimes(results, name, queries) {
  const [headings, ...answers] = results
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const times = new Array(BATCHES).fill(0);
  for (const [index, answer] of answers.entries()) {
    // Counted from the end, since the map's path comes first and may hold commas.
    const field = (heading) => Number(answer.at(headings.indexOf(heading) - headings.length));
    checkCost(field('path_length'), queries[index % queries.length].length, `SGCH-JPD on ${name}`);
    times[Math.floor(index / queries.length)] += field('time_cost') / 1000 / queries.length;
  }
  return times;
}
