import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { forSeeds } from '../../support/grids.js';
import { chunk, costOf, expectRefusal, pictureOf, png, rowsOf, rowsRead } from '../support.js';

/** Each colour type with its samples a pixel and its depths, from the PNG specification. */
const KINDS = [
  [0, 1, [1, 2, 4, 8, 16]],
  [2, 3, [8, 16]],
  [3, 1, [1, 2, 4, 8]],
  [4, 2, [8, 16]],
  [6, 4, [8, 16]],
].flatMap(([type, samples, depths]) =>
  depths.flatMap((depth) => [false, true].map((interlaced) => ({ type, samples, depth, interlaced }))),
);

describe('pixels', () => {
  it.each(KINDS)('of type $type at $depth bits, interlaced: $interlaced', ({ samples, ...kind }) => {
    forSeeds(12, (dice) => {
      const largest = 2 ** kind.depth - 1;
      const [width, height] = [dice.between(1, 19), dice.between(2, 11)];
      const pixel = () => dice.times(samples, samples, () => dice.between(0, largest));
      const pixels = dice.times(height, height, () => dice.times(width, width, pixel));
      const colours = Math.min(largest + 1, 256);
      const palette = dice.times(colours, colours, () => dice.times(4, 4, () => dice.between(0, 255)));
      const clear = pixels[0][0];
      const chunks = [];
      if (kind.type === 3) {
        chunks.push(
          chunk(
            'PLTE',
            palette.flatMap((colour) => colour.slice(0, 3)),
          ),
        );
        chunks.push(
          chunk(
            'tRNS',
            palette.map((colour) => colour[3]),
          ),
        );
      } else if (kind.type < 3) {
        chunks.push(
          chunk(
            'tRNS',
            clear.flatMap((sample) => [sample >> 8, sample & 255]),
          ),
        );
      }
      const rgba = pixels.flat().flatMap((values) => {
        if (kind.type === 3) return palette[values[0]];
        const colour = samples < 3 ? [values[0], values[0], values[0]] : values.slice(0, 3);
        const alpha = kind.type > 3 ? values.at(-1) : `${values}` === `${clear}` ? 0 : largest;
        return [...colour, alpha].map((value) => Math.round((value * 255) / largest));
      });
      expect([...readMap(png(pixels, { ...kind, chunks })).pixels()]).toEqual(rgba);
    });
  });

  it('are walls when dark, as they look on white', () => {
    const row = [
      [127, 127, 127, 255],
      [128, 128, 128, 255],
      [0, 0, 0, 0],
      [0, 0, 255, 255],
      [0, 255, 0, 255],
      [0, 0, 0, 200],
    ];
    expect(rowsRead(png([row], { type: 6 }))).toEqual(['#..#.#']);
  });

  it('are costs when asked', () => {
    expect(rowsRead(png([[[255], [85], [51], [0]]]), { asCosts: true })).toEqual(['.35#']);
  });
});

describe('the ends', () => {
  it('are the middles of the two gaps in the border', () => {
    const loaded = readMap(pictureOf(['#...##', '#....#', '#.##..', '######']));
    expect(loaded).toMatchObject({ format: 'png', start: { x: 2, y: 0 }, goals: [{ x: 5, y: 2 }] });
  });

  it('count a gap round a corner once', () => {
    expect(readMap(pictureOf(['..##', '...#', '#...', '##..']))).toMatchObject({
      start: { x: 0, y: 0 },
      goals: [{ x: 3, y: 3 }],
    });
  });

  it('are left to the user among more gaps', () => {
    const loaded = readMap(pictureOf(['#.#', '...', '###']));
    expect([loaded.start, loaded.goals, loaded.notes.at(-1)]).toEqual([
      undefined,
      [],
      expect.stringContaining('it has 3'),
    ]);
  });

  it('are found inside a margin, which offers no way round', () => {
    const maze = ['.###########', '...........#', '##########.#', ...Array(8).fill('#..........#'), '#.##########'];
    const loaded = readMap(
      pictureOf([
        '.'.repeat(14),
        ...maze
          .with(0, '#.##########')
          .with(1, '#..........#')
          .map((row) => `.${row}.`),
        '.'.repeat(14),
      ]),
    );
    expect([loaded.start, loaded.goals, costOf(loaded)]).toEqual([{ x: 2, y: 1 }, [{ x: 2, y: 12 }], 29]);
  });

  it('leave the field round a few obstacles open', () => {
    const rows = ['.....', '.#...', '...#.', '.....'];
    expect(rowsOf(readMap(pictureOf(rows)).map)).toEqual(rows);
  });
});

describe('bad pictures', () => {
  const sound = pictureOf(['#.', '.#']);
  const pixels = [[[0]]];

  it.each([
    ['a header past the limit', png(pixels, { size: [100_000, 100_000] }), 'too-large', /100000 x 100000/],
    [
      'more data than the header implies',
      png(pixels, { data: Buffer.alloc(2 ** 24) }),
      'too-large',
      /the 2 bytes allowed/,
    ],
    ['too little data', png(pixels, { size: [8000, 8000] }), 'invalid-file', /cut short/],
    ['a second header', png(pixels, { chunks: [sound.subarray(8, 33)] }), 'invalid-file', /damaged/],
    ['a missing end', sound.subarray(0, -12), 'invalid-file', /cut short/],
    ['a wrong checksum', sound.with(30, sound[30] ^ 1), 'invalid-file', /CRC/],
    [
      'a colour outside the palette',
      png([[[1]]], { type: 3, chunks: [chunk('PLTE', [0, 0, 0])] }),
      'invalid-file',
      /\(0, 0\)/,
    ],
    ['another kind of picture', Buffer.from('GIF89a'), 'invalid-file', /not a PNG/],
  ])('refuses %s', (_, bytes, code, message) => expectRefusal(bytes, { name: 'a.png' }, code, message));

  it('never unpacks a colour profile', () => {
    const profile = chunk('iCCP', Buffer.concat([Buffer.from('p\0\0'), deflateSync('profile').subarray(0, 4)]));
    expect(rowsRead(png(pixels, { chunks: [profile] }))).toEqual(['#']);
  });
});
