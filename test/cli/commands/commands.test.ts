import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writeWhole } from '../../../src/cli/files/write.js';
import { scratch, wayfast } from '../run.js';

async function json(args: string[], stdin = '') {
  const { status, stdout } = await wayfast([...args, '--json'], { stdin });
  return { exit: status, answer: JSON.parse(stdout) };
}

describe('wayfast', () => {
  it('gives examples in the help of every command', async () => {
    const { status, stdout } = await wayfast(['--help']);
    const commands = [...stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
    expect([status, commands]).toEqual([
      0,
      expect.arrayContaining(['solve', 'scen', 'generate', 'compare', 'puzzle', 'prepare']),
    ]);
    for (const name of commands)
      expect((await wayfast([name, '--help'])).stdout).toMatch(`Examples:\n  wayfast ${name}`);
  });

  it.each([[[]], [['sovle']], [['toString']], [['solve', 'a', 'b']]])('exits 2 for the usage %j', async (args) => {
    expect(await wayfast(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--help') });
  });
});

describe('wayfast generate', () => {
  it.each([
    'maze',
    'maze --algorithm prim --format lattice',
    'maze --algorithm kruskal --format lattice-c',
    'maze --algorithm wilson --format num',
    'maze --loops --format drawing-o',
    'cave',
    'rooms --width 30',
  ])('makes a %s that solve reads', async (args) => {
    const { stdout } = await wayfast(['generate', ...args.split(' '), '--seed', '5']);
    expect(await json(['solve', '-'], stdout)).toMatchObject({ exit: 0, answer: { status: 'found' } });
  });

  it('writes a maze as tiles, on which the route is twice as long', async () => {
    const maze = async (format) =>
      (await wayfast(['generate', '--width', '5', '--loops', '--seed', '2', '--format', format])).stdout;
    const [tiles, drawing] = [await maze('text'), await maze('drawing')];
    const everyOther = drawing.replace(/(.).(.)./g, '$1$2');
    expect(tiles).toBe(everyOther.replace(/[-+|]/g, '#').replaceAll(' ', '.'));
    expect((await json(['solve', '-'], tiles)).answer.cost).toBe(2 * (await json(['solve', '-'], drawing)).answer.cost);
  });

  it.each(['a.csv', 'a.tsv', 'a.json', 'a.c', 'a.num', 'a.dat'])(
    'saves a maze as %s so that solve reads it',
    async (name) => {
      const path = scratch()(name);
      await wayfast(['generate', '--width', '3', '--loops', '1', '--out', path]);
      expect((await json(['solve', path])).answer.cost).toBe(4);
    },
  );

  it('reports the seed that makes the same map again', async () => {
    const first = await wayfast(['generate']);
    const seed = Number(/--seed (\d+)/.exec(first.stderr)?.[1]);
    expect((await wayfast(['generate', '--seed', `${seed}`])).stdout).toBe(first.stdout);
    expect((await wayfast(['generate', '--seed', `${seed + 1}`])).stdout).not.toBe(first.stdout);
  });

  it("takes the format from the file's name", async () => {
    const path = scratch()('contest.maz');
    await wayfast(['generate', '--out', path]);
    expect(readFileSync(path)).toHaveLength(256);
  });

  it("refuses a name that implies a maze's format for a cave", async () => {
    const { status, stderr } = await wayfast(['generate', 'cave', '--out', scratch()('cave.csv')]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/only a maze can be written as \.csv/)]);
  });

  it.each(['cave --loops', 'maze --width 0', 'maze --width 9000', 'maze --loops 2', 'cave --format maz', 'forest'])(
    'refuses %s',
    async (args) => {
      expect(await wayfast(['generate', ...args.split(' ')])).toMatchObject({ status: 2, stdout: '' });
    },
  );
});

describe('wayfast compare', () => {
  const MUD = 'S9G\n...\n';

  it('gives each cost and its excess over the optimum', async () => {
    const { answer } = await json(['compare', '-'], MUD);
    expect(Object.fromEntries(answer.map((row) => [row.algorithm, row]))).toMatchObject({
      auto: { cost: 4, excess: 0 },
      astar: { cost: 4, excess: 0, expanded: 4, peakOpen: 2 },
      idastar: { cost: 4, excess: 0 },
      greedy: { cost: 10, excess: 1.5, expanded: 2, peakOpen: 3 },
      bfs: { cost: 10, excess: 1.5 },
    });
  });

  it('runs any-angle, whose moves are its own, only when it is named', async () => {
    expect((await json(['compare', '-'], MUD)).answer.map(({ algorithm }) => algorithm)).not.toContain('any-angle');
    expect((await json(['compare', '-', '--algorithms', 'any-angle'], MUD)).answer).toHaveLength(1);
  });

  it('gives no peak for a goal that was seen to be walled off without a search', async () => {
    const { answer } = await json(['compare', '-', '--algorithms', 'astar,idastar'], 'S.#G');
    expect(answer).toMatchObject(Array(2).fill({ status: 'unreachable', expanded: 0, peakOpen: null }));
  });

  it('claims no route that is over --max-cost', async () => {
    const { status, stdout } = await wayfast(['compare', '-', '--max-cost', '3'], { stdin: MUD });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Stopped .* no route is within --max-cost/)]);
  });

  it('says which algorithms went without a flag', async () => {
    const { stdout } = await wayfast(['compare', '-', '--algorithms', 'astar,bfs', '--weight', '2'], { stdin: MUD });
    expect(stdout).toMatch(/\nastar +4 +0% .*s\nbfs +10 +\+150.0% .*without --weight\n$/);
  });

  it('leaves out what does not suit a graph, unless it is named', async () => {
    const [args, stdin] = [['compare', '-', '--from', 'a', '--to', 'b'], 'from,to,cost\na,b,2\n'];
    const names = (await json(args, stdin)).answer.map(({ algorithm }) => algorithm);
    expect([names.includes('dijkstra'), names.includes('jps')]).toEqual([true, false]);
    expect((await wayfast([...args, '--algorithms', 'jps'], { stdin })).status).toBe(2);
  });

  it('gives up on a search that runs out of time', async () => {
    const args = ['compare', '-', '--algorithms', 'dijkstra', '--seconds', '0'];
    expect(await json(args, `S${'.'.repeat(500)}G`)).toMatchObject({
      exit: 1,
      answer: [{ status: 'timed-out', cost: null }],
    });
  });
});

describe('wayfast puzzle', () => {
  it.each([
    [['8 6 7 2 5 4 3 0 1']],
    [['867254301']],
    [['867/254/3_1']],
    [['[[8,6,7],[2,5,4],[3,_,1]]']],
    [[...'867254301']],
  ])('solves %j', async (tiles) => {
    expect(await json(['puzzle', ...tiles])).toMatchObject({ exit: 0, answer: { cost: 31, path: { length: 32 } } });
  });

  it('shows the boards and the moves', async () => {
    const { stdout } = await wayfast(['puzzle', '2 8 3 1 6 4 7 0 5', '--goal', '1 2 3 8 0 4 7 6 5']);
    expect(stdout).toContain('│ 2 8 3 │  │ 2 8 3 │  │ 2   3 │');
    expect(stdout).toMatch(/Solved in 5 moves.\nMoves +6↓ 8↓ 2→ 1↑ 8←\n/);
  });

  it('traces the search', async () => {
    const { stdout } = await wayfast(['puzzle', '1 2 3 4 5 6 7 0 8', '--trace']);
    expect(stdout).toMatch(/2 +123\/456\/780 +1 +0 +1 /);
  });

  it('exits 1 for an unsolvable board, and names the goal that a 15-puzzle can reach', async () => {
    expect(await json(['puzzle', '2 1 3 4 5 6 7 8 0'])).toMatchObject({
      exit: 1,
      answer: { status: 'unreachable', cost: null },
    });
    const board = '1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15';
    const [, goal] = /--goal "(.*)"/.exec((await wayfast(['puzzle', board])).stderr) ?? [];
    expect((await json(['puzzle', board, '--goal', goal])).answer.cost).toBe(1);
  });

  it.each([
    ['283/164/7_5', /123\/456\/780.*board has 11 \(odd\) and the goal 0 \(even\)/s],
    ['1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15', /row of the blank: the board has 1 \(odd\) and the goal 4 \(even\)/],
  ])('explains by parity why %s is unsolvable', async (board, explanation) => {
    expect((await wayfast(['puzzle', board])).stdout).toMatch(explanation);
  });

  it.each(['1 2 3', '1 1 2 3 4 5 6 7 0', '1 2 3 4 5 6 7 8 nine', '1 2 3 4 5 6 7 80', ''])(
    'refuses %j',
    async (tiles) => {
      expect((await wayfast(['puzzle', tiles])).status).toBe(2);
    },
  );
});

describe('wayfast prepare', () => {
  it('saves a graph that solve and compare read', async () => {
    const path = scratch({ 'a.csv': 'from,to,cost\na,b,2\nb,c,3\na,c,9\n' });
    const { status, stderr } = await wayfast(['prepare', path('a.csv'), '--undirected', '-o', path('a.wayfast')]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('100%')]);
    const query = [path('a.wayfast'), '--from', 'c', '--to', 'a'];
    expect((await json(['solve', ...query])).answer).toMatchObject({ cost: 5, path: ['c', 'b', 'a'] });
    expect((await json(['compare', ...query])).answer[0]).toMatchObject({ algorithm: 'auto', cost: 5 });
  });

  it("saves a grid with its format's rule of movement", async () => {
    const path = scratch({ 'a.map': 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n' });
    await wayfast(['prepare', path('a.map'), '-o', path('a.wayfast')]);
    expect((await json(['solve', path('a.wayfast'), '--from', '0,0', '--to', '1,1'])).answer.cost).toBe(Math.SQRT2);
  });

  it('saves a maze that keeps its walls', async () => {
    const path = scratch({ 'a.txt': '+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n' });
    await wayfast(['prepare', path('a.txt'), '-o', path('a.wayfast')]);
    const { stdout } = await wayfast(['solve', path('a.wayfast'), '--from', '0,0', '--to', '1,0']);
    expect(stdout).toMatch(/│ S │ G │.*Cost +3\n/s);
  });

  it('saves roads that route reads', async () => {
    const geometry = {
      type: 'LineString',
      coordinates: [
        [0, 0],
        [0.01, 0],
      ],
    };
    const features = [{ type: 'Feature', properties: {}, geometry }];
    const path = scratch({ 'a.json': JSON.stringify({ type: 'FeatureCollection', features }) });
    const args = ['prepare', path('a.json'), '-o', path('a.wayfast')];
    expect((await wayfast([...args, '--diagonal', 'always'])).status).toBe(2);
    expect((await wayfast(args)).stdout).toContain('car, fastest');
    const { answer } = await json(['route', path('a.wayfast'), '--from', '0,0', '--to', '0.01,0']);
    expect(answer.properties.distance).toBeCloseTo(1112, -1);
  });

  it('leaves the old file whole, and nothing beside it, when a write is cut short', async () => {
    const path = scratch({ 'a.wayfast': 'old' });
    function* failing() {
      yield 'x'.repeat(200_000);
      throw new Error('cut short');
    }
    await expect(writeWhole(path('a.wayfast'), failing())).rejects.toThrow('cut short');
    expect([readFileSync(path('a.wayfast'), 'utf8'), readdirSync(path())]).toEqual(['old', ['a.wayfast']]);
  });
});
