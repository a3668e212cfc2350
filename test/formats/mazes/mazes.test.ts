import { describe, expect, it } from 'vitest';
import { generateMaze, Maze } from 'wayfast';
import { readMap, writeMap } from 'wayfast/formats';
import { forSeeds } from '../../support/grids.js';
import { costOf, drawingOf, errorOf, expectRefusal, fixture, RESAVED, textOf } from '../support.js';

const TEXTBOOK = `+---+---+---+---+
|           |   |
+---+   +   +   +
|       |       |
+   +   +   +   +
|   |       |   |
+   +   +   +   +
|   |           |
+---+---+---+---+
`;
const textbook = () => readMap(TEXTBOOK).map;

describe('the textbook maze', () => {
  it.each(['textbook-maze.txt', 'textbook-maze-pasted.txt'])('is read from %s, with its assumed ends', (name) => {
    const loaded = readMap(fixture(name));
    expect(drawingOf(loaded.map)).toBe(TEXTBOOK);
    expect(loaded).toMatchObject({ format: 'lattice', start: { x: 0, y: 3 }, goals: [{ x: 3, y: 0 }] });
    expect(loaded.notes).toEqual([expect.stringMatching(/bottom left.*top right/)]);
    expect(costOf(loaded)).toBe(8);
  });

  it('is written as the textbook has it', () => {
    const ends = { start: { x: 0, y: 3 }, goals: [{ x: 3, y: 0 }] };
    expect(textOf(writeMap(textbook(), { format: 'lattice', ...ends }))).toBe(textOf(fixture('textbook-maze.txt')));
  });

  const plain = textOf(fixture('textbook-maze.txt'));
  const rows = plain.trim().split('\n');
  it.each([
    ['commas', plain.replaceAll(' ', ',')],
    ['tabs', plain.replaceAll(' ', '\t')],
    ['no separator', plain.replaceAll(' ', '')],
    ['double spacing', plain.replaceAll('\n', '\n\n')],
    ['JSON on one line', JSON.stringify({ maze: rows.map((row) => row.split(' ').map(Number)) })],
    [
      'C with comments',
      `/* [[old]] */ int m[][7] = { // rows\n${rows.map((row) => `{${row.replaceAll(' ', ', ')},},`).join('\n')}};`,
    ],
    ['short walls', TEXTBOOK.replace(/(.)(.)../g, '$1$2')],
    ['indentation', TEXTBOOK.replace(/^/gm, '    ')],
    ['blank lines between the rows', TEXTBOOK.replaceAll('\n', '\n\n')],
    ['no-break spaces', TEXTBOOK.replaceAll(' ', '\u00A0')],
  ])('is read with %s', (_, text) => expect(drawingOf(readMap(text).map)).toBe(TEXTBOOK));

  describe.each(['drawing', 'drawing-o', 'lattice', 'lattice-c', 'lattice-json', 'num'])('as %s', (format) => {
    it.each(Object.entries(RESAVED))('reads the same with %s', (_, resave) => {
      expect(drawingOf(readMap(resave(textOf(writeMap(textbook(), { format })))).map)).toBe(TEXTBOOK);
    });
  });
});

describe('writing and reading back', () => {
  it.each(['drawing', 'drawing-o', 'lattice', 'lattice-c', 'lattice-json', 'num', 'maz'])('%s', (format) => {
    forSeeds(40, (dice) => {
      const side = dice.pick([16, 32]);
      const [width, height] = format === 'maz' ? [side, side] : [dice.between(2, 9), dice.between(3, 9)];
      const { map } = generateMaze(width, height, { seed: dice.between(0, 999), loops: dice.pick([0, 0.3, 1]) });
      const start = { x: 0, y: dice.between(0, height - 1) };
      const goals = [0, height - 1].map((y) => ({ x: dice.between(1, width - 1), y }));
      const loaded = readMap(writeMap(map, { format, start, goals }));
      expect(drawingOf(loaded.map)).toBe(drawingOf(map));
      if (format !== 'num' && format !== 'maz') expect(loaded).toMatchObject({ start, goals, notes: [] });
    });
  });

  it('writes arrays that JSON and C accept', () => {
    const options = { start: { x: 1, y: 0 }, goals: [{ x: 0, y: 0 }] };
    const written = (format) => textOf(writeMap(new Maze(2, 1), { format, ...options }));
    expect(JSON.parse(written('lattice-json'))).toEqual([['G', 1, 'S']]);
    expect(written('lattice-c')).toBe("int maze[1][3] = {\n  {'G',1,'S'}\n};\n");
  });

  it('writes .maz only in its own sizes', () => {
    expect(errorOf(() => writeMap(new Maze(4, 4), { format: 'maz' })).message).toMatch(/16 x 16 or 32 x 32, not 4 x 4/);
  });
});

describe('drawings', () => {
  it('keeps gaps in the outer wall, even where trimming left an empty line', () => {
    const { map } = readMap('+   +---+\n\n+---+---+\n');
    const walls = [
      map.hasWall(0, 0, 'up'),
      map.hasWall(0, 0, 'left'),
      map.hasWall(1, 0, 'right'),
      map.hasWall(1, 0, 'up'),
    ];
    expect(walls).toEqual([false, false, false, true]);
  });

  it('assumes only the end that is not marked', () => {
    const loaded = readMap('o---o---o\n| g     |\no   o   o\n|       |\no---o---o');
    expect(loaded).toMatchObject({ start: { x: 0, y: 1 }, goals: [{ x: 0, y: 0 }] });
    expect(loaded.notes).toEqual(['The maze marks no start, so the entrance is taken to be at the bottom left.']);
  });
});

describe('micromouse files', () => {
  it('counts y upward in .num', () => {
    const { map } = readMap('0 0 1 0 1 1\n0 1 1 1 1 1\n1 0 0 1 1 0\n1 1 1 1 0 1', { name: 'a.NUM' });
    expect(drawingOf(map)).toBe('+---+---+\n|   |   |\n+---+   +\n|       |\n+---+---+\n');
  });

  it('runs up each column in .maz, with north, east, south and west from the lowest bit', () => {
    const maze = new Maze(16, 16);
    maze.setWall(0, 15, 'right');
    const bytes = writeMap(maze, { format: 'maz' });
    expect([bytes[0], bytes[1], bytes[15], bytes[16], bytes[255]]).toEqual([14, 8, 9, 12, 3]);
    expect(
      readMap(
        bytes.map((byte) => byte | 0x10),
        { name: 'flags.maz' },
      ).map.hasWall(1, 15, 'left'),
    ).toBe(true);
  });

  it('reports a wall that two cells disagree on', () => {
    const message =
      /^a\.num, line 1: the cell x 0, y 0 \(line 1\) has a wall to its east, but the cell x 1, y 0 \(line 2\) has no wall to its west/;
    expectRefusal('0 0 1 1 1 1\n1 0 1 1 1 0', { name: 'a.num' }, 'invalid-file', message);
    const bytes = writeMap(new Maze(16, 16), { format: 'maz' }).with(18, 4);
    expectRefusal(
      bytes,
      {},
      'invalid-file',
      /x 1, y 1 \(byte 17\) has no wall to its north, but .* \(byte 18\) has a wall/,
    );
  });
});

describe('bad mazes', () => {
  const lattice = textOf(fixture('textbook-maze.txt'));
  it.each([
    ['a.txt', lattice.replace('0 4 1', '0 4 7'), /line 2, column 3: this is "7", but a way between two cells/],
    ['a.txt', lattice.replace('0 4 1 4 1 4 1', '0 4 1 4 1 4'), /line 2: this row has 6 values but line 1 has 7/],
    ['a.txt', lattice.slice(0, -14), /7 columns and 6 rows, but both must be odd/],
    ['a.c', '{{3,1,3},\n{1,4,1},\n{3,1,3}', /line 3: the array is never closed/],
    ['a.txt', '+---+---+\n|   | ? |\n+---+---+', /line 2, column 7: "\?" stands inside a cell/],
    ['a.txt', '+---+---+\n|  |    |\n+---+---+', /line 2, column 4: "\|" stands inside a cell/],
    ['a.txt', '+---+---+\n|       |\n+- -+---+', /line 3, column 3: " " stands between two posts/],
    ['a.txt', '+---+---+\n|       |\n+---+', /line 3, column 9: the line ends where a post/],
    ['a.txt', '+---+\n|   |   |\n+---+', /line 2, column 9: "\|" stands outside the maze/],
    ['a.txt', '+---+\n|   |\n+   +\n|   |', /line 4: the drawing must end with a row of posts/],
    ['a.num', '0 0 1 1 1 1\n0 0 1 1 1 1', /line 2: the cell 0 0 is also on line 1/],
    ['a.num', '0 0 1 1 1 1\n1 1 1 1 1 1', /no row describes the cell 0 1/],
    ['a.num', '0 0 1 2 1 1', /line 1, column 4: east is "2"/],
    ['a.maz', new Uint8Array(255), /has 256 bytes .* but this has 255/],
  ])('%s: %j', (name, input, message) => expectRefusal(input, { name }, 'invalid-file', message));

  it('refuses a .num past the limit', () => {
    expectRefusal('99999 99999 1 1 1 1', { name: 'a.num' }, 'too-large', /100000 x 100000/);
  });
});
