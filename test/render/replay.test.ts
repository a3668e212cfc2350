import { describe, expect, it } from 'vitest';
import { type Algorithm, findPath, Grid, search, type TraceEvent } from 'wayfast';
import { exportTrace, leavesOpen, TraceReplay, traceSteps } from '../../src/render/index.js';

const FIELD = Grid.fromText(['..3..#..', '.#9#.2..', '.#...#4.', '...#....'].join('\n'));

function traceOf(algorithm: Algorithm) {
  const events: TraceEvent[] = [];
  findPath(
    FIELD,
    { x: 0, y: 0 },
    { x: 7, y: 3 },
    { algorithm, diagonal: 'always', trace: (event) => events.push(event) },
  );
  return events;
}

/** B's estimate is admissible but inconsistent, so C is closed by the expensive path first, and must be reopened. */
function reopeningTrace(names = { S: 'S', A: 'A', B: 'B', C: 'C', G: 'G' }) {
  const { S, A, B, C, G } = names;
  const edges = new Map<string, [string, number][]>([
    [
      S,
      [
        [A, 1],
        [B, 1],
      ],
    ],
    [A, [[C, 3]]],
    [B, [[C, 1]]],
    [C, [[G, 5]]],
  ]);
  const events: TraceEvent<string>[] = [];
  const space = {
    start: S,
    isGoal: (state: string) => state === G,
    successors: (state: string) => edges.get(state) ?? [],
    heuristic: (state: string) => (state === B ? 5 : 0),
  };
  search(space, { trace: (event) => events.push(event) });
  return events;
}

describe('the replay of a trace', () => {
  const algorithms = ['astar', 'dijkstra', 'greedy', 'bfs', 'dfs', 'cheapest-dfs', 'local-best-first'] as const;

  it.each(algorithms)('has at the front of OPEN the node that %s takes next', (algorithm) => {
    const replay = new TraceReplay();
    const [predicted, taken] = [[], []] as unknown[][];
    for (const event of traceOf(algorithm)) {
      if (event.type === 'expand') {
        predicted.push(replay.open(1)[0].node);
        taken.push(event.node);
      }
      replay.onEvent(event);
    }
    expect(taken.length).toBeGreaterThan(5);
    expect(predicted).toEqual(taken);
  });

  it('empties the lists at each pass of IDA*', () => {
    const passes = [...traceSteps(traceOf('idastar'))].filter(({ taken }) => taken.parent === undefined);
    expect(passes.length).toBeGreaterThan(1);
    expect(passes.map(({ closedCount }) => closedCount)).toEqual(passes.map(() => 1));
  });

  it('keeps a long OPEN in order through ties and improvements', () => {
    const spokes = Array.from({ length: 3000 }, (_, spoke) => spoke + 1);
    const successors = (state: number): [number, number][] =>
      state === 0 ? spokes.map((spoke) => [spoke, 1 + ((spoke * 7919) % 50)]) : [[1 + ((state * 31) % 3000), 2]];
    const events: TraceEvent<number>[] = [];
    search({ start: 0, isGoal: () => false, successors }, { trace: (event) => events.push(event) });
    const steps = [...traceSteps(events, { listLimit: 1 })];
    expect(events.filter(({ type }) => type === 'improve').length).toBeGreaterThan(500);
    expect(steps.flatMap(({ open }) => open.map(({ node }) => node))).toEqual(
      steps.slice(1).map(({ taken }) => taken.node),
    );
  });

  it('moves a reopened node from CLOSED back to OPEN', () => {
    const rows = [...traceSteps(reopeningTrace())].map(({ taken, open, closed }) =>
      [taken.node, open.map(({ node, f }) => node + f).join(' '), closed.map(({ node }) => node).join(' ')].join(' | '),
    );
    expect(rows).toEqual([
      'S | A1 B6 | S',
      'A | C4 B6 | S A',
      'C | B6 G9 | S A C',
      'B | C2 G9 | S A B',
      'C | G7 | S A B C',
      'G |  | S A B C G',
    ]);
  });

  it('keeps the two halves of a bidirectional search apart', () => {
    const events = traceOf('bidirectional');
    const steps = [...traceSteps(events)];
    expect(steps).toHaveLength(events.filter(leavesOpen).length);
    expect(steps[0].open[0]).toMatchObject({ node: { x: 7, y: 3 }, backward: true });
    expect(steps[3].closed).toEqual(steps.slice(0, 4).map(({ taken }) => taken));
  });

  it('cuts the lists to their near ends, and still counts them', () => {
    const events = traceOf('dijkstra');
    const whole = [...traceSteps(events)];
    expect([...traceSteps(events, { listLimit: 2 })]).toEqual(
      whole.map((step) => ({ ...step, open: step.open.slice(0, 2), closed: step.closed.slice(-2) })),
    );
    expect(whole.map(({ openCount }) => openCount)).toEqual(whole.map(({ open }) => open.length));
  });
});

describe('the exports of a trace', () => {
  const text = (...args: Parameters<typeof exportTrace<string>>) => [...exportTrace(...args)].join('\n');

  it('draws a way that was given up as well as the path', () => {
    const dot = text(reopeningTrace(), 'dot');
    expect(dot.match(/n\d -> n\d(?= \[)/g)).toEqual(['n0 -> n2', 'n2 -> n5', 'n5 -> n6']);
    expect(dot.match(/label="[^\\]*(?=.*dashed)/g)).toEqual(['label="3. C', 'label="G']);
  });

  it('gives Posthoc a parent for each event, and closes each expansion', () => {
    const { version, events, views } = JSON.parse(text(reopeningTrace(), 'posthoc'));
    expect([version, views]).toEqual(['1.4.0', { main: [] }]);
    expect(events.slice(0, 5).map(({ type, id, pId }: never) => [type, id, pId])).toEqual([
      ['source', 1, null],
      ['expand', 1, null],
      ['generate', 2, 1],
      ['generate', 3, 1],
      ['close', 1, null],
    ]);
    expect(events.at(-1)).toMatchObject({ type: 'end', name: 'G', g: 7 });
  });

  it.each([{ turnCost: 3 }, { algorithm: 'bidirectional' }, { algorithm: 'idastar' }, {}] as const)(
    'lets Posthoc follow each expansion back to where its search began, with %j',
    (options) => {
      const trace: TraceEvent[] = [];
      const grid = Grid.fromText('....\n.#..\n....');
      findPath(grid, { x: 0, y: 0 }, { x: 3, y: 2 }, { ...options, trace: (event) => trace.push(event) });
      const latest = new Map();
      const expanded = new Set();
      for (const event of JSON.parse([...exportTrace(trace, 'posthoc')].join('\n')).events) {
        latest.set(event.id, event);
        if (event.type === 'source') expanded.clear();
        if (event.type !== 'expand') continue;
        if (options.algorithm !== 'idastar') expect(expanded).not.toContain(event.id);
        expanded.add(event.id);
        let node = event;
        for (let parent = latest.get(node.pId); node.pId; [node, parent] = [parent, latest.get(parent.pId)]) {
          expect(Math.abs(node.x - parent.x) + Math.abs(node.y - parent.y)).toBe(1);
          expect(options.turnCost ? [1, 4] : [1]).toContain(node.g - parent.g);
        }
        expect(node.g).toBe(0);
      }
      expect(latest.size).toBeGreaterThan(5);
    },
  );

  it('gives Posthoc a view of the cells', () => {
    const { views, events } = JSON.parse([...exportTrace(traceOf('astar'), 'posthoc')].join('\n'));
    expect(views.main[0]).toMatchObject({ $: 'rect', width: 1, height: 1 });
    const fillOf = new Function('$', `return ${views.main[0].fill.slice(3, -2)}`);
    expect(new Set(events.map(fillOf)).size).toBe(5);
    expect(events.at(-1)).toMatchObject({ x: 7, y: 3 });
  });

  it("keeps a file's names as text", () => {
    const events = reopeningTrace({ S: 'a|b', A: '<i>&amp;', B: 'say "hi"\\', C: '\x1b[2J\u009b', G: '[x](y)\n' });
    expect(text(events, 'table')).toContain('\\u001b[2J\\u009b');
    expect(text(events, 'markdown')).toContain('| 1 | a\\|b | 0 | 0 | 0 | \\<i\\>\\&amp;:1, say "hi"\\\\:6 | a\\|b |');
    expect(text(events, 'markdown').split('\n')).toHaveLength(8);
    expect(text(events, 'dot')).toContain('label="4. say \\"hi\\"\\\\\\ng=1');
    expect(text(events, 'dot')).toContain('<i>&#38;amp;');
    expect(JSON.parse(text(events, 'json'))[2].node).toBe('\x1b[2J\u009b');
    for (const format of ['table', 'json', 'markdown', 'dot', 'posthoc'] as const) {
      expect(text(events, format).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});
