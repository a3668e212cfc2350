import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { COLOURS, cssColour } from '../../../src/render/index.js';
import { scratch, wayfast } from '../run.js';

const RING = 'S..\n.#2\n..G\n';
const STRIP = 'S...#.G\n';
const EDGES = 'from,to,cost\na,b,1\na,b,2\nb,c,1\na,c,7\n';

const run = (command: string, map: string, flags: string) =>
  wayfast([command, '-', ...flags.split(' ')], { stdin: map });
const json = async (command: string, map: string, flags: string) =>
  JSON.parse((await run(command, map, `${flags} --json`)).stdout);

/** Threads run only from the built package. */
function batch(...args: string[]) {
  const main = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
  return execFileSync(process.execPath, [main, 'batch', ...args], { encoding: 'utf8', stdio: 'pipe' });
}

describe('wayfast solve --count', () => {
  it('draws each route, and says when there are no more', async () => {
    const { status, stdout } = await run('solve', RING, '--count 3');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Route 1\nS · ·\n↓ ██2\n→ → G\n\nCost +4\nSteps +4\n\n/);
    expect(stdout).toMatch(/\nRoute 2\nS → ↓\n· ██↓\n· · G\n\nCost +5\nSteps +4\nExtra +\+1\n\n/);
    expect(stdout).toContain('Found 2 routes.\nThere is no other without a loop.\n');
  });

  it('lists the cells of the routes after the fifth', async () => {
    const { stdout } = await run('solve', 'S..\n...\n..G\n', '--count 7');
    expect([stdout.match(/^S /gm).length, stdout.match(/^Path +\(0,0\)/gm).length]).toEqual([5, 2]);
    expect(stdout).not.toContain('no other');
  });

  it("prints a list as JSON, in the user's coordinates", async () => {
    const results = await json('solve', RING, '--count 2 --coords cartesian');
    expect(results.map(({ cost, path }) => [cost, path[1]])).toEqual([
      [4, { x: 1, y: 2 }],
      [5, { x: 2, y: 3 }],
    ]);
  });

  it('tells parallel edges apart', async () => {
    const { stdout } = await run('solve', EDGES, '--from a --to c --count 3');
    expect(stdout.match(/^Edges.*/gm)).toEqual(['Edges  0 2', 'Edges  1 2', 'Edges  3']);
    expect(stdout).toContain('a → b → c');
  });

  it('says why there is no route, or why the list is short', async () => {
    const none = await run('solve', STRIP, '--count 2');
    expect([none.status, none.stdout]).toEqual([1, expect.stringContaining('nothing joins the start to the goal')]);
    expect(await json('solve', STRIP, '--count 2')).toEqual([]);
    const closest = await run('solve', STRIP, '--count 2 --closest');
    expect([closest.status, closest.stdout]).toEqual([1, expect.stringContaining('ends at (3,0)')]);
    expect((await run('solve', RING, '--count 2 --max-cost 4')).stdout).toContain('loop within --max-cost');
    const stopped = await run('solve', RING, '--count 2 --max-expansions 9');
    expect([stopped.status, stopped.stdout]).toEqual([0, expect.stringContaining('1 route.\nStopped at --max-exp')]);
  });

  it('draws the other routes paler, on a grid and on a graph', async () => {
    const path = scratch({
      'ring.txt': RING,
      'town.gr': 'p sp 3 3\na 1 2 1\na 2 3 1\na 1 3 5\n',
      'town.co': 'p aux sp co 3\nv 1 0 0\nv 2 5 5\nv 3 9 0\n',
    });
    for (const given of [[path('ring.txt')], [path('town.gr'), '--from', '1', '--to', '3']]) {
      expect((await wayfast(['solve', ...given, '--count', '2', '--out', path('routes.svg')])).status).toBe(0);
      const svg = readFileSync(path('routes.svg'), 'utf8');
      const [other, best] = [COLOURS.otherPath, COLOURS.path].map((colour) => svg.indexOf(cssColour(colour)));
      expect([other > 0, best > other]).toEqual([true, true]);
    }
  });
});

describe('--wrap, --within and --diagonal-cost', () => {
  it.each([
    [STRIP, '--wrap x', 1],
    ['S\n#\nG\n', '--wrap y', 1],
    ['S#.\n###\n.#G\n', '--wrap both --diagonal always --diagonal-cost 1.25', 1.25],
    [STRIP, '--wrap x --layout pointy-odd', 1],
    [STRIP, '--within 3', 3],
    ['S..\n...\n..G\n', '--diagonal always --diagonal-cost 1', 2],
  ])('change the cost in solve and compare: %j %s', async (map, flags, cost) => {
    const [solved] = await json('solve', map, `${flags} --count 2`);
    expect([solved.cost, (await json('solve', map, flags)).cost]).toEqual([cost, cost]);
    const rows = await json('compare', map, `${flags} --algorithms astar,dijkstra`);
    expect(rows).toMatchObject([0, 1].map(() => ({ cost, excess: 0 })));
  });

  it('say how near the goal a route ends', async () => {
    expect((await run('solve', STRIP, '--within 3')).stdout).toContain('from (0,0) to (3,0), within 3 of (6,0).');
    expect((await run('solve', STRIP, '--within 1')).stdout).toContain('No route from (0,0) to within 1 of (6,0)');
  });

  it('reach the threads of batch', () => {
    const path = scratch({ 'map.txt': '......\n......\n......\n', 'ends.csv': 'from_x,from_y,to_x,to_y\n0,0,4,2\n' });
    const flags = '--workers 1 --wrap x --within 1.5 --diagonal always --diagonal-cost 1.25'.split(' ');
    expect(batch(path('map.txt'), path('ends.csv'), ...flags)).toContain('0,0,4,2,found,1.25,');
  });

  it('are refused where they have no meaning', async () => {
    const path = scratch({ 'ends.csv': 'from_lon,from_lat,to_lon,to_lat\n9.5,47.1,9.506,47.103\n' });
    const maze = (await wayfast(['generate', 'maze', '--seed', '1'])).stdout;
    const roads = (flags) => wayfast(['batch', 'examples/village.geojson', path('ends.csv'), ...flags.split(' ')]);
    for (const [attempt, message] of [
      [() => run('solve', EDGES, '--from a --to c --wrap x'), '--wrap is for a plain grid'],
      [() => run('solve', EDGES, '--from a --to c --within 1'), '--within'],
      [() => run('compare', EDGES, '--from a --to c --diagonal-cost 1'), '--diagonal-cost'],
      [() => run('solve', maze, '--wrap x'), '--wrap is for a plain grid'],
      [() => run('solve', RING, '--wrap y --layout pointy-odd'), 'Make the height even'],
      [() => run('solve', RING, '--diagonal-cost 3'), 'from 1 to 2'],
      [() => run('solve', RING, '--count 0'), 'from 1 to 100000'],
      [() => run('solve', RING, '--count 2 --trace'), '--trace shows one search'],
      [() => run('solve', RING, '--count 2 --animate'), '--animate shows one search'],
      [() => run('solve', RING, '--count 2 --algorithm greedy'), 'algorithm greedy'],
      [() => wayfast(['prepare', '-', '--wrap', 'x', '-o', path('ring.wayfast')], { stdin: RING }), 'wrap'],
      [() => roads('--within 1'), '--within has no meaning'],
      [() => roads('--diagonal-cost 1'), '--diagonal-cost has no meaning'],
      [() => roads('--wrap x'), 'road network'],
    ]) {
      expect(await attempt()).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
    }
    expect(existsSync(path('ring.wayfast'))).toBe(false);
  });
});

describe('the portals that a route takes', () => {
  const stairs = { id: 1, x: 24, y: 8, properties: [{ name: 'up', type: 'object', value: 2 }] };
  const layers = [
    { type: 'tilelayer', name: 'Walls', width: 6, height: 1, data: [0, 0, 0, 0, 0, 0] },
    { type: 'objectgroup', name: 'Stairs', objects: [stairs, { id: 2, x: 72, y: 8 }] },
  ];
  const size = { width: 6, height: 1, tilewidth: 16, tileheight: 16 };
  const TOWER = JSON.stringify({ type: 'map', orientation: 'orthogonal', ...size, tilesets: [], layers });
  const ENDS = '--portals up --from 0,0 --to 4,0';

  it("are listed in the user's coordinates, and in JSON", async () => {
    expect((await run('solve', TOWER, '--portals up --from 1,1 --to 5,1 --coords cartesian')).stdout).toMatch(
      /\nPortals +\(2,1\)→\(5,1\)\n/,
    );
    expect((await run('solve', TOWER, `${ENDS} --count 2`)).stdout.match(/^Portals.*/gm)).toHaveLength(1);
    const results = await json('solve', TOWER, `${ENDS} --count 9 --wrap x`);
    expect(results.map(({ cost, path, portals }) => [cost, path[1].x, portals]).sort()).toEqual([
      [2, 1, [1]],
      [2, 5, undefined],
      [4, 1, undefined],
    ]);
  });

  it('are a column of batch --path', () => {
    const path = scratch({ 'tower.tmj': TOWER, 'ends.csv': 'from_x,from_y,to_x,to_y\n0,0,4,0\n0,0,1,0\n' });
    const flags = '--portals up --workers 1 --path'.split(' ');
    expect(batch(path('tower.tmj'), path('ends.csv'), ...flags).split('\n')).toEqual([
      'from_x,from_y,to_x,to_y,status,cost,path,portals,message',
      '0,0,4,0,found,2,"[[0,0],[1,0],[4,0]]",[1],',
      '0,0,1,0,found,1,"[[0,0],[1,0]]",,',
      '',
    ]);
  });

  it('cannot be prepared', async () => {
    const path = scratch({ 'tower.tmj': TOWER });
    const { status, stderr } = await wayfast([
      'prepare',
      path('tower.tmj'),
      '--portals',
      'up',
      '-o',
      path('t.wayfast'),
    ]);
    expect([status, stderr, existsSync(path('t.wayfast'))]).toEqual([2, expect.stringContaining('portals'), false]);
  });
});
