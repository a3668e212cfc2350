import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { forSeeds } from '../../support/grids.js';
import { costOf, expectRefusal, fixture, pictureOf, png, rowsOf, rowsRead } from '../support.js';

const MAZE = ['#.#############', ...Array(9).fill('#......#......#'), '#.............#', '#############.#'].with(
  5,
  '#..#####......#',
);

describe('a maze picture', () => {
  it('has the same route whatever its margins and the specks in them', () => {
    const cost = costOf(readMap(pictureOf(MAZE)));
    forSeeds(60, (dice) => {
      const [left, top, right, bottom] = [0, 0, 0, 0].map(() => dice.between(0, 4));
      const rows = Array.from({ length: top + MAZE.length + bottom }, (_, y) =>
        Array.from({ length: left + 15 + right }, (_, x) => MAZE[y - top]?.[x - left] ?? ' '),
      );
      dice.times(0, 8, () => {
        const { x, y } = dice.point({ width: rows[0].length, height: rows.length });
        if (rows[y][x] === ' ') rows[y][x] = '#';
      });
      const loaded = readMap(pictureOf(rows));
      expect([loaded.start, costOf(loaded)]).toEqual([{ x: left + 1, y: top }, cost]);
    });
  });

  it('reads the same as a JPEG', () => {
    const data = Buffer.from([...MAZE.join('')].flatMap((cell) => Array(4).fill(cell === '#' ? 0 : 255)));
    expect(rowsRead(jpeg.encode({ data, width: 15, height: MAZE.length }, 85).data)).toEqual(MAZE);
  });

  it('is refused as a JPEG that is too large or cut short', () => {
    const bytes = Buffer.from(fixture('brought/maze.jpg'));
    expectRefusal(bytes.subarray(0, 700), {}, 'invalid-file', /damaged or cut short/);
    const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
    expectRefusal(bytes.fill(0xf0, frame + 5, frame + 9), {}, 'too-large', /past the limit/);
  });
});

describe('a ROS map', () => {
  const SHADES = [254, 205, 0, 230, 20];
  const P5 = Buffer.from([...Buffer.from('P5\n# by map_saver\n5 1\n255\n'), ...SHADES]);
  const yaml = (more = '') => `image: /home/robot/lab.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n${more}`;
  const read = (text, picture = P5) =>
    readMap(text, { readFile: (path) => (path === 'lab.pgm' ? picture : undefined) });

  it.each([
    ['', P5, '.##.#'],
    ['free_thresh: 0.25', P5, '.##.#'],
    ['free_thresh: 0.05', P5, '.####'],
    ['negate: 1', P5, '##.#.'],
    ['mode: raw\nfree_thresh: 0.1', P5, '##.##'],
    ['', `P2\n5 1\n255\n${SHADES.join(' ')}\n`, '.##.#'],
    ['', Buffer.from([...Buffer.from('P5 5 1 65535\n'), ...SHADES.flatMap((shade) => [shade, shade])]), '.##.#'],
    ['', png([SHADES.map((shade) => [shade])]), '.##.#'],
  ])('opens only its free cells, with %j (%#)', (more, picture, row) =>
    expect(rowsOf(read(yaml(more), picture).map)).toEqual([row]),
  );

  it('is read from its picture alone', () => expect(rowsRead(P5)).toEqual(['.##.#']));

  it.each([
    [yaml(), 'unreadable-file', /the picture "\/home\/robot\/lab.pgm" is missing/],
    [yaml('mode: [fuzzy'), 'invalid-file', /not valid YAML/],
    [yaml('# note\n'.repeat(10_000)), 'too-large', /64 KiB/],
    [P5.subarray(0, -1), 'invalid-file', /cut short/],
    [Buffer.from('P5 90000 90000 255\n'), 'too-large', /90000 x 90000/],
  ])('is refused when bad (%#)', (input, code, message) => expectRefusal(input, {}, code, message));
});
