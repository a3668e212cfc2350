import { describe, expect, it } from 'vitest';
import { scratch, wayfast } from '../run.js';

const EDGES = 'from,to,cost\nS,A,1\nS,B,2\nA,C,1\nB,C,2\nC,G,4\n';
const GOOD = 'node,h\nS,4\nA,4\nB,2\nC,3\nG,0\n';
const INCONSISTENT = 'node,h\nS,2\nA,5\nB,1\nC,1\nG,0\n';
const TOO_HIGH = 'node,h\nS,2\nA,9\nB,1\nC,1\nG,0\n';

function run(command: string, table: string, ...flags: string[]) {
  const path = scratch({ 'edges.csv': EDGES, 'h.csv': table });
  return wayfast([command, path('edges.csv'), '--estimates', path('h.csv'), '--from', 'S', '--to', 'G', ...flags]);
}

async function traceOf(table: string, ...flags: string[]) {
  return JSON.parse((await run('solve', table, '--trace', '--json', ...flags)).stdout);
}

describe('solve --estimates', () => {
  it('orders the search by the table, and calls it admissible and consistent', async () => {
    const { cost, trace } = await traceOf(GOOD);
    expect([cost, trace.map(({ node, g, h }) => `${node} ${g}+${h}`)]).toEqual([
      6,
      ['S 0+4', 'B 2+2', 'A 1+4', 'C 2+3', 'G 6+0'],
    ]);
    expect((await run('solve', GOOD)).stdout).toMatch(/Estimates +admissible and consistent/);
  });

  it('reopens a node under an inconsistent table, and names the edge', async () => {
    const { cost, trace } = await traceOf(INCONSISTENT);
    expect([cost, trace.map(({ node }) => node).join('')]).toEqual([6, 'SBCACG']);
    const { stdout, stderr } = await run('solve', INCONSISTENT);
    expect(stdout).toContain('admissible but not consistent');
    expect(stderr).toContain('not consistent: h(A) = 5 and h(C) = 1, but the edge A → C costs only 1.');
    expect(stderr).not.toContain('not admissible');
  });

  it('follows a table that overestimates, and names the cheaper path', async () => {
    const { stdout, stderr } = await run('solve', TOO_HIGH, '--json');
    expect(JSON.parse(stdout).cost).toBe(8);
    expect(stderr).toContain('not admissible: h(A) = 9, but A → C → G costs only 5.');
  });

  it('checks a goal, and nodes that the start cannot reach', async () => {
    expect((await run('solve', GOOD.replace('G,0', 'G,1'))).stderr).toContain('h(G) = 1, but G is a goal');
    expect((await run('solve', TOO_HIGH, '--from', 'B')).stderr).toContain('h(A) = 9');
  });

  it.each(['auto', 'astar', 'greedy', 'idastar', 'local-best-first', 'bidirectional'])('guides %s', async (name) => {
    const { trace } = await traceOf(GOOD, '--algorithm', name);
    const table = { S: 4, A: 4, B: 2, C: 3, G: 0 };
    expect(trace.map(({ h }) => h)).toEqual(trace.map(({ node, backward }) => (backward ? 0 : table[node])));
    expect(trace.some(({ backward }) => backward)).toBe(name === 'bidirectional');
  });

  it.each([
    ['table', /B +2 +2 +4/],
    ['markdown', /\| B \| 2 \| 2 \| 4 \|/],
    ['json', /"node":"B","g":2,"h":2,"f":4/],
    ['dot', /B\\ng=2 h=2 f=4/],
    ['posthoc', /"name":"B","g":2,"h":2,"f":4/],
  ])('shows h in a %s trace', async (format, row) => {
    expect((await run('solve', GOOD, '--trace-format', format)).stdout).toMatch(row);
  });

  it.each([
    [['--algorithm', 'dijkstra'], /dijkstra uses no estimates/],
    [['--heuristic', 'zero'], /--estimates.*--heuristic/],
    [['--count', '2'], /--estimates has no meaning/],
  ])('refuses %j', async (flags, message) => {
    expect(await run('solve', GOOD, ...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  it('names a missing node, and refuses a grid', async () => {
    const lacking = await run('solve', GOOD.replace('B,2\n', ''));
    expect(lacking).toMatchObject({ status: 2, stderr: expect.stringContaining('no estimate for "B"') });
    const grid = await wayfast(['solve', '--estimates', 'h.csv']);
    expect(grid).toMatchObject({ status: 2, stderr: expect.stringContaining('is for a graph') });
  });
});

it('compare gives the table to those that use one, and measures excess from the true optimum', async () => {
  const { stdout } = await run('compare', TOO_HIGH, '--algorithms', 'astar,dijkstra', '--json');
  expect(JSON.parse(stdout)).toMatchObject([
    { algorithm: 'astar', cost: 8, excess: expect.closeTo(1 / 3), ignored: [] },
    { algorithm: 'dijkstra', cost: 6, excess: 0, ignored: ['estimates'] },
  ]);
});

it.each([
  ['edges.csv', 'from,to,cost,h\nS,G,3,2\n', 'column "h"'],
  ['edges.csv', 'from,to,cost,Heuristic value\nS,G,3,2\n', 'column "Heuristic value"'],
  ['graph.dot', 'digraph { S [h=2]; S -> G [weight=3] }', 'attribute "h"'],
  ['graph.json', '{"nodes":[{"id":"S","h":2},{"id":"G"}],"links":[{"source":"S","target":"G"}]}', 'attribute "h"'],
  [
    'graph.graphml',
    '<graphml><key id="k" for="node" attr.name="h"/><graph edgedefault="directed"><node id="S"><data key="k">2</data></node><node id="G"/><edge source="S" target="G"/></graph></graphml>',
    'attribute "h"',
  ],
])('mentions estimates inside %s', async (name, text, field) => {
  const { stderr } = await wayfast(['solve', scratch({ [name]: text })(name), '--from', 'S', '--to', 'G']);
  expect(stderr).toMatch(new RegExp(`${field} is not used.*--estimates`));
});
