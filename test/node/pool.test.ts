/** Threads run the built library, so these tests use it too: run them with npm test. */
import { execFileSync } from 'node:child_process';
import type { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createFinder, Graph, Grid, generateCave, generateMaze, prepare } from '../../dist/index.js';
import { NavMesh } from '../../dist/mesh/index.js';
import { createPool } from '../../dist/node/index.js';
import { RoadNetwork } from '../../dist/roads/index.js';
import { at, collection, line } from '../roads/maps.js';

const cell = (x: number, y = 0) => ({ x, y });
const along = (count: number) => Array.from({ length: count }, (_, index) => ({ from: cell(0), to: cell(index % 50) }));

async function closing<Pool extends { close(): Promise<void> }>(opening: Promise<Pool>) {
  const pool = await opening;
  onTestFinished(() => pool.close());
  return pool;
}

const corridor = (workers = 2) => closing(createPool(new Grid(50, 1), { workers }));

async function all<Item>(items: AsyncIterable<Item>) {
  const list: Item[] = [];
  for await (const item of items) list.push(item);
  return list;
}

/** The threads that this process starts from now on. */
function watchThreads(onStart?: (thread: Worker) => void) {
  const threads: Worker[] = [];
  const listener = (thread: Worker) => {
    threads.push(thread);
    onStart?.(thread);
  };
  process.on('worker', listener);
  onTestFinished(() => void process.off('worker', listener));
  return threads;
}

describe('a pool answers as a finder does, in order', () => {
  const cave = generateCave(40, 30, { seed: 2 }).map;
  cave.setCost(20, 15, 2.5);
  cave.setOneWay(21, 15, ['left']);
  const cells = Array.from({ length: 300 }, (_, i) => ({
    from: cell((i * 7) % 40, (i * 11) % 30),
    to: cell((i * 13) % 40, (i * 17) % 29),
  }));
  const graph = Graph.fromEdges(
    Array.from({ length: 90 }, (_, i) => [`n${i % 40}`, `n${(i * i + 1) % 40}`, i % 7] as const),
  );
  const nodes = cells.map(({ from, to }) => ({ from: `n${from.x}`, to: [`n${to.x}`, `n${to.y}`] }));

  it.each([
    [
      'a grid',
      () => cave,
      cells,
      { diagonal: 'no-obstacles', turnCost: 0.5 },
      { closest: true, avoid: new Set([cell(19, 15)]) },
    ],
    ['a prepared grid', () => prepare(cave, { diagonal: 'always' }), cells, {}, { output: 'waypoints' }],
    ['a maze', () => generateMaze(40, 30, { loops: 0.2 }).map, cells, {}, {}],
    ['a graph', () => graph, nodes, { algorithm: 'dijkstra' }, { maxCost: 9 }],
    ['a prepared graph', () => prepare(graph), nodes, {}, {}],
  ] as unknown as [string, () => Grid, typeof cells, object, object][])(
    'on %s',
    async (_, makeMap, queries, finderOptions, options) => {
      const map = makeMap();
      const pool = await closing(createPool(map, { workers: 2, ...finderOptions }));
      const finder = createFinder(map, finderOptions);
      const expected = queries.map(({ from, to }) => finder.find(from, to, options));
      const essence = (result?: (typeof expected)[number]) => [result?.status, result?.cost, result?.path];
      const answers = await all(pool.findAll(queries, options));
      expect(answers.every(({ query }, index) => query === queries[index])).toBe(true);
      expect(answers.map(({ result }) => essence(result))).toEqual(expected.map(essence));
      expect(expected.filter(({ status }) => status === 'found').length).toBeGreaterThan(20);
      const brief = await all(pool.findAll(queries, { ...options, path: false }));
      expect(brief.map(({ result }) => essence(result))).toEqual(
        expected.map(({ status, cost }) => [status, expect.closeTo(cost, 9), []]),
      );
    },
  );

  it('on roads', async () => {
    const roads = RoadNetwork.fromGeoJSON(collection(line([at(0, 0), at(3, 0), at(3, 3)]), line([at(3, 0), at(5, 0)])));
    const pool = await closing(createPool(roads, { workers: 1 }));
    expect((await pool.find(at(1, 1), at(4, 0))).geometry).toEqual(roads.route(at(1, 1), at(4, 0)).geometry);
    expect((await pool.find(at(1, 1), at(4, 0), { maxSnapDistance: 5 })).properties.reason).toBe('start-too-far');
  });
});

it('gives a bad query its own error, and loses no other', async () => {
  const queries = along(400) as { from: unknown; to: unknown }[];
  queries[100] = { from: cell(0), to: cell(99) };
  queries[200] = null as never;
  queries[300] = { from: () => 'cannot be sent', to: cell(1) };
  const answers = await all((await corridor()).findAll(queries as never));
  expect(answers.map(({ result, error }) => result?.cost ?? error?.name)).toEqual(
    queries.map((_, index) => ({ 100: 'WayfastError', 200: 'WayfastError', 300: 'WayfastError' })[index] ?? index % 50),
  );
  expect(answers[100].error).toMatchObject({ code: 'invalid-point', message: expect.stringContaining('(99, 0)') });
});

it("takes a game's own objects as points", async () => {
  class Unit {
    onArrival = () => {};
    y = 0;
    get x() {
      return 4;
    }
  }
  const pool = await corridor(1);
  expect((await pool.find(new Unit(), [cell(9), cell(0)], { avoid: [new Unit()] })).cost).toBe(4);
});

describe('streaming', () => {
  it('reads only a little ahead of an endless source, and closes it', async () => {
    let [read, answered, furthestAhead, isClosed] = [0, 0, 0, false];
    function* endless() {
      try {
        for (;;) yield { from: cell(0), to: cell(read++ % 50) };
      } finally {
        isClosed = true;
      }
    }
    for await (const _ of (await corridor()).findAll(endless(), { path: false })) {
      if (++answered % 10_000 === 0) await new Promise((resume) => setTimeout(resume, 100));
      furthestAhead = Math.max(furthestAhead, read - answered);
      if (answered === 50_000) break;
    }
    expect(furthestAhead).toBeLessThan(20_000);
    await vi.waitFor(() => expect(isClosed).toBe(true));
  });

  it('answers a source that waits for each answer before it asks again', async () => {
    let markAnswered = () => {};
    async function* conversation() {
      for (const query of along(40)) {
        const answered = new Promise<void>((resolve) => (markAnswered = resolve));
        yield query;
        await answered;
      }
    }
    let total = 0;
    for await (const { result } of (await corridor()).findAll(conversation())) {
      total += result?.cost ?? Number.NaN;
      markAnswered();
    }
    expect(total).toBe(780);
  });

  it("passes on a source's error after the answers before it", async () => {
    function* failing() {
      yield* along(30);
      throw new Error('The disk failed.');
    }
    const answers = (await corridor()).findAll(failing());
    for (let index = 0; index < 30; index++) expect((await answers.next()).value?.result?.cost).toBe(index);
    await expect(answers.next()).rejects.toThrow('The disk failed.');
  });
});

describe('a thread that dies', () => {
  it.each([1, 2])('loses no query, of %d', async (workers) => {
    const threads = watchThreads();
    const queries = along(20_000);
    const costs: unknown[] = [];
    let killed = 0;
    for await (const { result } of (await corridor(workers)).findAll(queries)) {
      if ([10, 9000].includes(costs.push(result?.cost))) void threads[killed++].terminate();
    }
    expect(costs).toEqual(queries.map(({ to }) => to.x));
    expect(threads.length).toBe(workers + 2);
  });

  it('is replaced when idle, and again when its replacement dies while starting', async () => {
    let started = 0;
    const threads = watchThreads((thread) => ++started === 2 && void thread.terminate());
    const pool = await corridor(1);
    await threads[0].terminate();
    expect((await pool.find(cell(0), cell(7))).cost).toBe(7);
    expect(threads.length).toBe(3);
  });

  it('closes the pool with an error if none can be kept alive', async () => {
    const threads = watchThreads((thread) => threads.length > 1 && void thread.terminate());
    const pool = await corridor(1);
    await threads[0].terminate();
    await expect(pool.find(cell(0), cell(7))).rejects.toThrow(/keep dying/);
  });
});

it('refuses to answer once its map has been edited', async () => {
  const grid = new Grid(3, 1);
  const pool = await closing(createPool(grid, { workers: 1 }));
  grid.setCost(1, 0, Infinity);
  await expect(pool.find(cell(0), cell(2))).rejects.toMatchObject({ code: 'stale-index' });
  await expect(all(pool.findAll(along(2)))).rejects.toMatchObject({ code: 'stale-index' });
});

it('rejects queries that are under way when it is closed, and any later', async () => {
  const pool = await corridor(1);
  const pending = Promise.allSettled(along(5).map(({ from, to }) => pool.find(from, to)));
  await pool.close();
  expect((await pending).at(-1)).toMatchObject({ reason: { message: expect.stringMatching(/has been closed/) } });
  await expect(pool.find(cell(0), cell(1))).rejects.toThrow(/has been closed/);
});

it('refuses what threads cannot do, before they are asked', async () => {
  const grid = new Grid(2, 2);
  const roads = RoadNetwork.fromGeoJSON(line([at(0, 0), at(1, 0)]));
  const pool = await corridor(1);
  const refusals = await Promise.allSettled([
    createPool(grid, { workers: 0 }),
    createPool(grid, { heuristic: (() => 0) as never }),
    createPool(Graph.fromEdges([[1, 2, 3]]), { diagonal: 'always' }),
    createPool(roads as never, { diagonal: 'always' }),
    createPool({ map: grid } as never),
    pool.find(cell(0), cell(1), { trace: () => {} } as never),
    all(pool.findAll([], { paths: false } as never)),
    all(pool.findAll(7 as never)),
  ]);
  expect(refusals.map((outcome) => outcome.status === 'rejected' && outcome.reason.code)).toEqual([
    'invalid-option',
    'unsupported-option',
    'unsupported-option',
    'unsupported-option',
    'invalid-map',
    'unsupported-option',
    'unknown-option',
    'invalid-point',
  ]);
});

it('lets the process end without being closed', () => {
  const script = `
    import { Grid } from 'wayfast';
    import { createPool } from 'wayfast/node';
    const pool = await createPool(new Grid(9, 1), { workers: 2 });
    console.log(String((await pool.find({ x: 0, y: 0 }, { x: 8, y: 0 })).cost));`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8', timeout: 60_000 }),
  ).toBe('8\n');
});

it("keeps an error's details on the way from a thread", async () => {
  const graph = Graph.fromEdges([['a', 'b', 1]]);
  const pool = await closing(createPool(graph, { workers: 1 }));
  const refusal = { code: 'unsupported-option', details: { option: 'closest' } };
  await expect(pool.find('a', 'b', { closest: true })).rejects.toMatchObject(refusal);
  expect(await all(pool.findAll([{ from: 'a', to: 'b' }], { closest: true }))).toMatchObject([{ error: refusal }]);
});

it('keeps portals and wrap, and refuses extraCost', async () => {
  const grid = new Grid(30, 30, { wrap: 'x' });
  grid.addPortal(cell(28), cell(15, 29), { cost: 2 });
  const pool = await createPool(grid, { workers: 1, diagonal: 'always', diagonalCost: 1 });
  onTestFinished(() => pool.close());
  expect(await pool.find(cell(0), cell(15, 25), { within: 2 })).toMatchObject({ cost: 6, portals: [2] });
  await expect(pool.find(cell(0), cell(1), { extraCost: () => 0 })).rejects.toMatchObject({
    code: 'unsupported-option',
    details: { option: 'extraCost' },
  });
});

it('answers on a mesh with its obstacles, until the mesh is edited', async () => {
  const mesh = NavMesh.fromGrid(new Grid(9, 9));
  const crate = mesh.addObstacle([cell(4, -1), cell(5, -1), cell(4, 4)]);
  const pool = await closing(createPool(mesh, { workers: 1 }));
  expect((await pool.find(cell(1), cell(7))).path).toEqual([cell(1), cell(4, 4), cell(7)]);
  const [{ result }] = await all(pool.findAll([{ from: cell(1), to: cell(7) }], { path: false }));
  expect(result).toMatchObject({ path: [], cost: 10 });
  mesh.removeObstacle(crate);
  await expect(pool.find(cell(1), cell(7))).rejects.toMatchObject({ code: 'stale-index' });
});

it('answers on a 3D mesh', async () => {
  const pool = await closing(
    createPool(NavMesh.fromTriangles({ positions: [0, 0, 0, 0, 0, 9, 9, 9, 0] }), { workers: 1 }),
  );
  const ends = [
    { x: 1, y: 1, z: 1 },
    { x: 4, y: 4, z: 5 },
  ];
  expect(await pool.find(ends[0], [ends[1]])).toMatchObject({ path: ends, cost: 5 });
});
