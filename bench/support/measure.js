import { Bench } from 'tinybench';

const WARM_UP_MILLISECONDS = 300;
const SHORTEST_TURN = 40;
const LONGEST_TURN = 1000;

/**
 * For each of `{ name: contender }`, the mean microseconds that its `run(query, prepared)` takes over a batch of
 * queries, once warm. The contenders take turns for about `milliseconds` each, or one batch if that is longer, so that a
 * busy moment on the machine falls on them alike. Not timed: `setUp(query)`, which makes `prepared`, and
 * `check(answer, query)`, which sees every answer of the first batch and should throw on a wrong one. A contender may
 * bring `queries` of its own.
 */
export function timeSideBySide(queries, contenders, milliseconds = 1000) {
  const entrants = Object.values(contenders).map((contender) => ({ queries, ...contender }));
  const timers = entrants.map(warmedTimer);
  globalThis.gc();
  const totals = timers.map(() => 0);
  const end = performance.now() + milliseconds * timers.length;
  let rounds = 0;
  let turn = SHORTEST_TURN;
  do {
    // Peers come last in the list and go first, so that the others' turns can be as long as a slow one's batch.
    for (const [index, timer] of [...timers.entries()].reverse()) {
      const batchMilliseconds = meanMilliseconds(turn, timer);
      totals[index] += batchMilliseconds;
      turn = Math.min(Math.max(turn, batchMilliseconds), LONGEST_TURN);
    }
    rounds += 1;
  } while (performance.now() < end);
  const microseconds = totals.map((total, index) => (1000 * total) / rounds / entrants[index].queries.length);
  return Object.fromEntries(Object.keys(contenders).map((name, index) => [name, microseconds[index]]));
}

/** `timeSideBySide` for one contender. */
export function timeQueries(queries, contender, milliseconds = 300) {
  return timeSideBySide(queries, { contender }, milliseconds).contender;
}

/** Times something that happens once, such as a first query or a build. */
export function timeOnce(work) {
  const start = performance.now();
  const value = work();
  return { value, milliseconds: performance.now() - start };
}

/** The bytes, on the heap and in buffers, that stay in use while what `build` returns is held. */
export function retainedBytes(build) {
  const before = bytesInUse();
  const value = build();
  return { bytes: bytesInUse() - before, value };
}

function bytesInUse() {
  // Buffers are freed in the background after one collection; the next waits for that.
  globalThis.gc();
  globalThis.gc();
  // Unlike `arrayBuffers`, this counts WebAssembly's memory too.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function warmedTimer({ queries, run, setUp, check }) {
  // Warming goes a query at a time, since one batch of a slow peer may take many seconds.
  let warmed = 0;
  meanMilliseconds(WARM_UP_MILLISECONDS, () => {
    const query = queries[warmed++ % queries.length];
    run(query, setUp?.(query));
  });
  let unchecked = check;
  return () => {
    const duration = setUp || unchecked ? timeEach(queries, run, setUp, unchecked) : timeAll(queries, run);
    unchecked = undefined;
    return { overriddenDuration: duration };
  };
}

function meanMilliseconds(time, work) {
  const [task] = new Bench({ time, iterations: 1, warmup: false, throws: true })
    .add('work', work, { async: false })
    .runSync();
  return task.result.latency.mean;
}

function timeAll(queries, run) {
  const start = performance.now();
  for (const query of queries) run(query);
  return performance.now() - start;
}

function timeEach(queries, run, setUp, check) {
  let total = 0;
  for (const query of queries) {
    const prepared = setUp?.(query);
    const { value, milliseconds } = timeOnce(() => run(query, prepared));
    total += milliseconds;
    check?.(value, query);
  }
  return total;
}
