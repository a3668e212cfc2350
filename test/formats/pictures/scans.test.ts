import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { readMapLazily } from '../../../src/formats/lazy.js';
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

  describe('with more in its margin', () => {
    const [SIDE, MARGIN, CELL] = [101, 20, 10];
    const FAR = SIDE - MARGIN - 1;
    /** Corridors that wind from a gap at the top left to one at the bottom left. Each box is x, y, width and height. */
    const WALLS = [
      [MARGIN, MARGIN, 1, 61],
      [FAR, MARGIN, 1, 61],
      ...[0, 1, 2, 3, 4, 5, 6].map((row) => [MARGIN + (row % 2 ? 0 : CELL), MARGIN + CELL * row, 51, 1]),
    ];
    const frame = (inset) =>
      [0, SIDE - 2 * inset - 2].flatMap((far) => [
        [inset, inset + far, SIDE - 2 * inset, 2],
        [inset + far, inset, 2, SIDE - 2 * inset],
      ]);
    const ARROW = [
      [24, 2, 3, 10],
      [20, 10, 11, 6],
    ];
    function drawn(marks, wall = 0, paper = 255) {
      const pixels = Array.from({ length: SIDE }, () => Array(SIDE).fill([paper]));
      for (const box of [...WALLS, ...marks]) {
        const [x, y, width, height] = box;
        for (const row of pixels.slice(y, y + height)) row.fill([marks.includes(box) ? 0 : wall], x, x + width);
      }
      return png(pixels);
    }
    // Down 60, and six times across, from the middle of one gap to the middle of the other.
    const COST = 60 + 2 * 46 + 4 * 42;

    it.each([
      ['nothing', drawn([]), /blank margin/],
      ['an arrow', drawn(ARROW), /with the marks in it/],
      ['a frame', drawn(frame(0)), /with the marks in it/],
      ['two frames and an arrow', drawn([...frame(0), ...frame(4), [24, 8, 3, 10]]), /with the marks in it/],
      ['a scan line', drawn([[0, 3, SIDE, 1]]), /with the marks in it/],
      [
        'a shadow along two sides',
        drawn([
          [0, 0, SIDE, 4],
          [0, 0, 4, SIDE],
        ]),
        /with the marks in it/,
      ],
      ['light grey walls', drawn([], 200), /walls are light/],
      ['light grey walls in a black frame', drawn(frame(0), 170), /walls are light/],
      ['a dark floor', drawn([], 0, 100), /floor is dark/],
    ])('has no route round the outside, with %s', (_, picture, note) => {
      const loaded = readMap(picture);
      expect([loaded.start, costOf(loaded)]).toEqual([{ x: 25, y: MARGIN }, COST]);
      expect(loaded.notes.join()).toMatch(note);
    });

    it('starts beside an arrow that stands in its entrance', () => {
      const loaded = readMap(drawn([[25, 8, 1, 14]]));
      expect([loaded.start, costOf(loaded)]).toEqual([{ x: 22, y: MARGIN }, COST + 3]);
    });
  });

  it('keeps light ground open beside black walls, unless its shades are named', () => {
    const picture = png([[0, 200, 200, 255].map((shade) => [shade])]);
    expect([rowsRead(picture), rowsRead(picture, { walls: ['0-220'] })]).toEqual([['#...'], ['###.']]);
    expect(readMap(picture).notes.join()).toMatch(/Light grey is open.*--walls/);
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

  it.each([
    '{image: lab.pgm, resolution: 0.05}',
    '{negate: 0, resolution: 0.05,\n image: lab.pgm}',
    '{"image": "lab.pgm", "resolution": 1}',
  ])('is read from the YAML %j', (text) => expect(rowsOf(read(text).map)).toEqual(['.##.#']));

  it('keeps unknown cells shut through the blur of a JPEG', async () => {
    const shades = Array.from({ length: 24 }, (_, x) => (x < 5 ? 254 : x < 21 ? 205 : 0));
    const data = Buffer.from(shades.flatMap((shade) => Array(4).fill(shade)));
    const options = { readFile: () => jpeg.encode({ data, width: 24, height: 1 }, 70).data };
    const text = 'image: lab.jpg\nresolution: 0.05';
    for (const { map } of [readMap(text, options), await readMapLazily(text, options)])
      expect(rowsOf(map)).toEqual(['.'.repeat(5) + '#'.repeat(19)]);
  });

  it.each([1, 2, 5, 9, 10])('is read from a PGM whose white is %i', (white) => {
    const binary = Buffer.from([...Buffer.from(`P5 3 1 ${white}\n`), white, 0, white]);
    for (const input of [binary, `P2\n3 1\n${white}\n${white} 0 ${white}\n`]) expect(rowsRead(input)).toEqual(['.#.']);
  });

  it('is read from its picture alone', () => expect(rowsRead(P5)).toEqual(['.##.#']));

  it.each([
    [yaml(), 'unreadable-file', /the picture "\/home\/robot\/lab.pgm" is missing/],
    [yaml('mode: [fuzzy'), 'invalid-file', /not valid YAML/],
    [yaml('# note\n'.repeat(10_000)), 'too-large', /64 KiB/],
    [P5.subarray(0, -1), 'invalid-file', /cut short/],
    [Buffer.from('P5 90000 90000 255\n'), 'too-large', /90000 x 90000/],
  ])('is refused when bad (%#)', (input, code, message) => expectRefusal(input, {}, code, message));
});
