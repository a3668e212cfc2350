import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { COLOURS } from '../../../src/render/index.js';
import { tmx, tmxLayer } from '../../formats/support.js';
import { pixelsOf } from '../../render/pixels.js';
import { scratch, wayfast } from '../run.js';

const FIELD = 'S.#.\n.3#.\n...G\n';

async function solved(map: string, ...flags: string[]) {
  const { stdout, status } = await wayfast(['solve', '-', '--json', ...flags], { stdin: map });
  return { exit: status, ...JSON.parse(stdout) };
}

function points(path: { x: number; y: number }[]) {
  return path.map(({ x, y }) => `${x},${y}`).join(' ');
}

describe('wayfast solve', () => {
  it('draws the path, then gives the figures', async () => {
    const { status, stdout, stderr } = await wayfast(['solve', '-'], { stdin: FIELD });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain(['S · ██·', '↓ 3 ██·', '→ → → G', '', 'Found a route from (0,0) to (3,2).'].join('\n'));
    expect(stdout).toMatch(/\nCost +5\nSteps +5\nExpanded +\d+ nodes?\nTime +[\d.]+ (µs|ms|s)\n$/);
  });

  it('solves a built-in example when given no file', async () => {
    const { status, stdout, stderr } = await wayfast(['solve']);
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining('Found'),
      expect.stringContaining('built-in'),
    ]);
  });

  it('reads map.dat from a file, as Windows saves it too', async () => {
    const path = scratch({ 'map.dat': '\uFEFF4,3\r\ns █e\r\n o\r\n\r\n\r\n' });
    expect(JSON.parse((await wayfast(['solve', path('map.dat'), '--json'])).stdout).cost).toBe(7);
  });

  it('moves 8-way without cutting corners on a Moving AI map, unless told otherwise', async () => {
    const map = 'type octile\nheight 3\nwidth 3\nmap\n.@.\n...\n...\n';
    const ends = ['--from', '0,0', '--to', '2,2'];
    expect((await solved(map, ...ends)).cost).toBeCloseTo(2 + Math.SQRT2);
    expect((await solved(map, ...ends, '--diagonal', 'never')).cost).toBe(4);
  });

  it('exits 1 with a null cost when there is no route', async () => {
    expect(await solved('S#G')).toMatchObject({
      exit: 1,
      status: 'unreachable',
      reason: 'no-route',
      cost: null,
      path: [],
    });
    expect((await wayfast(['solve', '-'], { stdin: 'S#G' })).stdout).toContain('No route from (0,0) to (2,0)');
  });

  it.each([
    ['--to 3,0 --to 0,2', { cost: 2 }],
    ['--from (1,2) --to 3;2', { cost: 2 }],
    ['--avoid 0,1', { cost: 7 }],
    ['--avoid 0,1 --costs 3=2', { cost: 6 }],
    ['--avoid 0,1 --costs 3=wall', { exit: 1, reason: 'no-route' }],
    ['--turn-cost 0.5', { cost: 5.5 }],
    ['--size 2 --to 0,1', { cost: 3 }],
    ['--max-cost 4', { exit: 1, status: 'stopped', reason: 'max-cost' }],
    ['--algorithm astar --max-expansions 1', { exit: 1, reason: 'max-expansions', stats: { expanded: 1 } }],
    ['--to 2,0 --closest', { exit: 1, status: 'partial', cost: 1 }],
    [
      '--output waypoints',
      {
        path: [
          { x: 0, y: 0 },
          { x: 0, y: 2 },
          { x: 3, y: 2 },
        ],
      },
    ],
    ['--algorithm astar --heuristic zero --pathmax --weight 2', { cost: 5 }],
    ['--layout pointy-odd --to 1,2', { cost: 2 }],
  ])('honours %s', async (flags, expected) => {
    expect(await solved(FIELD, ...flags.split(' '))).toMatchObject({ exit: 0, ...expected });
  });

  it('reads and prints cartesian points', async () => {
    const { path } = await solved(FIELD, '--coords', 'cartesian', '--from', '1,1', '--to', '2,3', '--avoid', '2,2');
    expect(points(path)).toBe('1,1 1,2 1,3 2,3');
  });

  it('scales a large map down to the width of the output', async () => {
    const map = `S${'.'.repeat(499)}\n${`${'.'.repeat(500)}\n`.repeat(298)}${'.'.repeat(499)}G`;
    const { stdout } = await wayfast(['solve', '-'], { stdin: map });
    expect(stdout).toContain('Scaled down from 500 x 300 cells');
    expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBe(100);
  });

  it('shows only the result when asked to animate into a pipe', async () => {
    const { status, stdout, stderr } = await wayfast(['solve', '-', '--animate'], { stdin: FIELD });
    expect([status, stdout.includes('\x1b'), stderr]).toEqual([0, false, expect.stringContaining('needs a terminal')]);
  });
});

describe('bad input', () => {
  it.each([
    [FIELD, '--from 4,0', /--from 4,0 is off the map: x runs from 0 to 3, and y from 0 to 2/],
    [FIELD, '--from -1,0', /--from -1,0 is off the map/],
    [FIELD, '--coords cartesian --to 0,1', /--to 0,1 is off the map: x runs from 1 to 4, and y from 1 to 3/],
    [FIELD, '--to 1,0.5', /--to 1,0.5 is not a cell/],
    [FIELD, '--to NaN,1', /--to NaN,1 is not a point/],
    [FIELD, '--to 1,', /--to 1, is not a point/],
    [FIELD, '--costs 3=0', /--costs.*"3=0".*above 0/],
    [FIELD, '--costs 3=-1', /--costs.*"3=-1".*above 0/],
    [FIELD, '--weight 0.5', /--weight.*'0.5'.*1 or more/],
    [FIELD, '--algorithm astra', /'astra'.*astar/],
    [FIELD, '--diagonl always', /unknown option '--diagonl'[\s\S]*--diagonal/],
    [FIELD, '--algorithm bfs --weight 2', /bfs cannot honour weight. Use astar.*\nThe flag for this is --weight\./],
    [FIELD, '--algorithm jps --turn-cost 1', /jps cannot honour turnCost.*\nThe flag for this is --turn-cost\./],
    [FIELD, '--layer Walls', /\nThe flag for this is --layer\./],
    [FIELD, '--out picture.gif', /picture.gif.*\.png or \.svg/],
    [
      FIELD,
      '--out a.svg --trace-out ./a.svg --trace-format dot',
      /--out a.svg and --trace-out .\/a.svg are the same file/,
    ],
    [FIELD, '--trace-out steps.xls', /steps.xls.*--trace-format/],
    [FIELD, '--json --trace-format dot', /--json and --trace-format/],
    ['..G', '', /standard input has no start. Give --from X,Y/],
    ['S..', '', /standard input has no goal.*--to X,Y/],
    ['', '', /standard input.*empty/],
    ['3,2\ns e\noooo\n', '', /line 3/],
    ['type octile\nheight 9000\nwidth 9000\nmap\n', '', /limit/],
  ])('refuses %j with %j', async (stdin, flags, message) => {
    const outcome = await wayfast(['solve', '-', ...flags.split(' ').filter(Boolean)], { stdin });
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(outcome.stderr).not.toMatch(/\n\s+at /);
  });

  it('names a missing file, with nothing in its name that a terminal would obey', async () => {
    const { status, stderr } = await wayfast(['solve', scratch()('no\x1b[2Jmap.txt')]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('no\\u001b[2Jmap.txt')]);
  });
});

describe('--out', () => {
  it('shades the explored cells, and leaves the result as it was', async () => {
    const path = scratch();
    expect(await solved(FIELD, '--out', path('a.PNG'))).toEqual(await solved(FIELD));
    expect(pixelsOf(readFileSync(path('a.PNG'))).colours).toEqual(
      expect.arrayContaining([COLOURS.closed, COLOURS.path]),
    );
    await solved(FIELD, '--out', path('a.svg'));
    expect(readFileSync(path('a.svg'), 'utf8')).toMatch(/^<svg .*#bcd9f5.*#e8590c.*<\/svg>\n$/s);
  });

  it('shades every cell of the route, even where textbook A* takes another', async () => {
    const path = scratch()('a.png');
    const route = JSON.parse((await wayfast(['solve', '--json', '--out', path])).stdout).path;
    expect(JSON.parse((await wayfast(['solve', '--json', '--trace'])).stdout).path).not.toEqual(route);
    const { at } = pixelsOf(readFileSync(path));
    const [margin, side] = [12, 37];
    const corners = route.map(({ x, y }) => at(margin + x * side + 1, margin + y * side + 1));
    expect(new Set(corners)).toEqual(new Set([COLOURS.closed]));
  });

  it('draws over the picture that was read, but never overwrites it', async () => {
    const [navy, white] = [
      [0, 0, 0x50],
      [255, 255, 255],
    ];
    const data = Uint8Array.from([navy, white, navy, navy, white, navy, navy, white, navy].flat());
    const png = encode({ width: 3, height: 3, channels: 3, data });
    const path = scratch({ 'maze.png': png });
    expect((await wayfast(['solve', path('maze.png'), '--out', path('solved.png')])).status).toBe(0);
    expect(pixelsOf(readFileSync(path('solved.png'))).colours).toEqual(
      expect.arrayContaining([0x000050, COLOURS.path]),
    );
    expect((await wayfast(['solve', path('maze.png'), '--out', path('maze.png')])).status).toBe(2);
    expect(readFileSync(path('maze.png'))).toEqual(Buffer.from(png));
  });

  it('refuses a missing folder', async () => {
    const { status, stderr } = await wayfast(['solve', '--out', scratch()('none/a.png')]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot write .*a.png: no such file/)]);
  });
});

describe('the flags of the readers', () => {
  it.each([
    ['--walls 2', 2],
    ['--walls 5', 4],
    ['--open 1', 4],
    ['--as-costs', 4],
    ['--tile-costs 5=1.5', 2.5],
  ])('reads a table with %s', async (flags, cost) => {
    const path = scratch({ 'costs.csv': '1,5,1,2\n1,1,1,2\n' });
    const args = ['solve', path('costs.csv'), '--from', '0,0', '--to', '2,0', '--json', ...flags.split(' ')];
    const { stdout, stderr } = await wayfast(args);
    expect(JSON.parse(stdout).cost).toBe(cost);
    expect(stderr).toMatch(/wall|cost/);
  });
});

describe('notes on the ends', () => {
  const maze = (cells) => `+---+---+\n|${cells}|\n+---+---+\n`;
  const objects = ['Start', 'Goal'].map((name, index) => ({
    id: index + 1,
    name,
    x: 16 * index + 8,
    y: 8,
    point: true,
  }));
  const tiled = JSON.stringify({
    orientation: 'orthogonal',
    width: 2,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [],
    layers: [
      { type: 'tilelayer', name: 'Walls', width: 2, height: 1, data: [0, 0] },
      { type: 'objectgroup', name: 'Things', objects },
    ],
  });
  const png = encode({ width: 3, height: 3, channels: 1, data: Uint8Array.of(0, 255, 0, 0, 255, 0, 0, 255, 0) });

  it.each([
    ['a maze with no start', maze('     G '), '--from 1,0', /entrance/],
    ['a maze with no goal', maze(' S     '), '--to 0,0', /exit/],
    ["an editor's start", tiled, '--from 1,0', /"Start"/],
    ["an editor's goal", tiled, '--to 0,0', /"Goal"/],
    ['a picture', png, '--from 1,1 --to 1,0', /gaps/],
  ])('are left out for %s once a flag has moved that end', async (_, stdin, flags, sentence) => {
    expect(await wayfast(['solve', '-'], { stdin })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(sentence),
    });
    expect(await wayfast(['solve', '-', ...flags.split(' ')], { stdin })).toMatchObject({
      status: 0,
      stderr: expect.not.stringMatching(sentence),
    });
  });

  it('still give the end that is assumed when the other is moved', async () => {
    const { stderr } = await wayfast(['solve', '-', '--to', '0,0'], { stdin: maze('       ') });
    expect(stderr).toBe('The maze marks no start, so the entrance is taken to be at the bottom left.\n');
  });
});

describe('graphs', () => {
  const EDGES = 'from,to,cost\nArad,Sibiu,140\nSibiu,Fagaras,99\nArad,Fagaras,300\n';

  it('gives the nodes and edges of the route', async () => {
    expect(await solved(EDGES, '--from', 'Arad', '--to', 'Fagaras')).toMatchObject({
      cost: 239,
      path: ['Arad', 'Sibiu', 'Fagaras'],
      edges: [0, 1],
    });
    expect((await solved(EDGES, '--from', 'Fagaras', '--to', 'Arad')).exit).toBe(1);
    expect((await solved(EDGES, '--from', 'Fagaras', '--to', 'Arad', '--undirected')).cost).toBe(239);
  });

  it('takes numbers for the ids of a DIMACS file, and draws it by its coordinates', async () => {
    const path = scratch({
      'a.gr': 'p sp 3 2\na 1 2 5\na 2 3 6\n',
      'a.co': 'p aux sp co 3\nv 1 0 0\nv 2 4 0\nv 3 4 3\n',
    });
    const { stdout } = await wayfast(['solve', path('a.gr'), '--from', '1', '--to', '3', '--out', path('a.svg')]);
    expect(stdout).toMatch(/Path +1 → 2 → 3\nCost +11\n/);
    expect(readFileSync(path('a.svg'), 'utf8')).toContain('d="M24,1074 1424,1074 1424,24"');
  });

  it('finds a node whose accent is stored apart from its letter', async () => {
    const path = scratch({ 'accents.csv': 'from,to,cost\nZu\u0308rich,Bern,125' });
    const { stdout } = await wayfast(['solve', path('accents.csv'), '--from', 'Zürich', '--to', 'Bern', '--json']);
    expect(JSON.parse(stdout).cost).toBe(125);
  });

  it.each([
    ['--from Arad --to Paris', /--to Paris is not a node.*"Arad"/],
    ['--from Arad', /no goal.*--to ID/],
    ['--from Arad --to Sibiu --diagonal always', /diagonal/],
  ])('refuses %s', async (flags, message) => {
    expect(await wayfast(['solve', '-', ...flags.split(' ')], { stdin: EDGES })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it('lines up a trace whose ids have wide characters', async () => {
    const stdin = 'from,to,cost\n東京駅,Bern,1\n';
    const { stdout } = await wayfast(['solve', '-', '--from', '東京駅', '--to', 'Bern', '--trace'], { stdin });
    expect(stdout).toContain('\n   1  東京駅  0  0  0  Bern:1');
    expect(stdout).toContain('\n   2  Bern    1  0  1');
  });

  it('keeps ids as text in the terminal', async () => {
    const stdin = 'from,to,cost\na,\x1b[31mb,1\n\x1b[31mb,c,1\n';
    const { stdout } = await wayfast(['solve', '-', '--format', 'edges', '--from', 'a', '--to', 'c', '--trace'], {
      stdin,
    });
    expect(stdout).toContain('a → \\u001b[31mb → c');
    expect(stdout).not.toContain('\x1b');
  });
});

describe('wayfast solve --portals', () => {
  const TOWER = tmx(`${tmxLayer('Walls', [0, 1, 0, 0, 1, 0])}<objectgroup>
    <object id="1" x="8" y="24"><properties><property name="up" type="object" value="2"/></properties></object>
    <object id="2" x="40" y="24"/>
  </objectgroup>`);
  const solve = (...flags: string[]) =>
    wayfast(['solve', '-', '--from', '0,0', '--to', '2,0', ...flags], { stdin: TOWER });

  it('draws the portal and marks it in the trace', async () => {
    const { stdout } = await solve('--portals', 'up', '--trace');
    expect(stdout).toContain('S ██G\nA ██a\nThe ends of a portal share a letter.');
    expect(stdout).toContain('(2,1) via portal');
  });

  it('keeps portals under another layout', async () => {
    const { stdout } = await solve('--portals', 'up', '--layout', 'flat-odd', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ cost: 3, portals: [1] });
  });

  it('lists the names that it takes', async () => {
    expect((await solve('--portals', 'down')).stderr).toContain('Choices for --portals: "up"');
  });
});
