import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Grid, Maze } from 'wayfast';
import { readMap, readScenario, writeMap } from 'wayfast/formats';
import { forSeeds, randomMap } from '../../support/grids.js';
import { costOf, errorOf, expectRefusal, fixture, RESAVED, rowsOf, rowsRead, textOf } from '../support.js';

describe('Grid.fromText', () => {
  it('reads walls, costs, spaces and marks, and leaves a short row open', () => {
    expect(rowsOf(Grid.fromText('S.#9 \n\n#e'))).toEqual(['..#9.', '.....', '#....']);
  });

  it('drops the first line and the indentation of a template literal', () => {
    const grid = Grid.fromText(`
      ..#
       3#
    `);
    expect(rowsOf(grid)).toEqual(['..#', '.3#']);
  });

  it('keeps leading spaces in any other text', () => {
    expect(rowsOf(Grid.fromText('  #\n  #\n   '))).toEqual(['..#', '..#', '...']);
  });

  it('counts one cell for each thing that the eye sees', () => {
    const walls = ['█', '🧱', '⬛\uFE0F', '👩\u200D🚒', '👍🏽', 'e\u0301'];
    expect(rowsOf(Grid.fromText(`\uFEFF${walls.join('\u00A0')}\u3000\u200B2`))).toEqual(['#.#.#.#.#.#.2']);
  });

  it('names the line and column of a character that is no cell', () => {
    expect(errorOf(() => Grid.fromText('\n  ..\n  .0')).message).toMatch(/^Line 3, column 4: "0" is not a cell/);
  });

  it('refuses an empty text, and one past the limit', () => {
    expect(errorOf(() => Grid.fromText('\n\n')).message).toMatch(/empty/);
    expect(errorOf(() => Grid.fromText(`${'.'.repeat(9000)}${'\n.'.repeat(9000)}`)).code).toBe('too-large');
  });
});

const SAMPLES = {
  text: 'S.#.\n.3#e\n...G\n',
  dat: '4,3\ns *\n  *e\n*  *\n',
  movingai: 'type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n',
};

describe.each(Object.entries(SAMPLES))('a %s file', (format, text) => {
  const summary = (input) => {
    const { map, notes: _, ...rest } = readMap(input);
    return { rows: rowsOf(map), ...rest };
  };

  it('is refused when a gzip checksum is wrong or missing, in any stream of the file', () => {
    const [first, second] = ['S.#\n', '..E\n'].map((row) => gzipSync(row, { level: 0 }));
    expect(rowsRead(Buffer.concat([first, second]))).toEqual(['..#', '...']);
    const altered = (bytes) => bytes.with(bytes.indexOf('.'), '#'.charCodeAt(0));
    for (const parts of [
      [altered(first)],
      [altered(first), second],
      [first, altered(second)],
      [first.subarray(0, -5)],
    ]) {
      expectRefusal(Buffer.concat(parts), {}, 'invalid-file', /damaged or cut short/);
    }
  });

  it('is recognised, gzipped or not', () => {
    expect(readMap(text).format).toBe(format);
    expect(summary(gzipSync(text))).toEqual(summary(text));
  });

  it.each(Object.entries(RESAVED))('reads the same with %s', (_, resave) => {
    expect(summary(resave(text))).toEqual(summary(text));
  });
});

describe('text maps', () => {
  it('gives the start and every goal', () => {
    const loaded = readMap(SAMPLES.text);
    expect(rowsOf(loaded.map)).toEqual(['..#.', '.3#.', '....']);
    expect(loaded).toMatchObject({
      start: { x: 0, y: 0 },
      goals: [
        { x: 3, y: 1 },
        { x: 3, y: 2 },
      ],
      notes: [],
    });
  });

  it('keeps spaces as ground where nothing else is', () => {
    expect(rowsRead('S#E \n    \n')).toEqual(['.#..', '....']);
    expect(costOf(readMap('S 9 E\n  9\n  2\n'))).toBe(9);
  });

  it('says when a row is short', () => {
    expect(readMap('...\n.\n...').notes).toEqual(['Line 2 has 1 cell of 3. Short rows are open to their end.']);
  });

  it.each([
    ['S..\n.*.\n..E', /^a\.txt, line 2, column 2: "\*" is not a cell/],
    ['My map\nS..\n..0', /^a\.txt, line 3, column 3: "0"/],
    ['S..\n..s', /line 2, column 3: a second start; the first is on line 1, column 1/],
    [' \r\n\n', /^a\.txt: the file is empty/],
    [Buffer.from('\uFEFFS.E', 'utf16le'), /save it as UTF-8/],
  ])('refuses %j', (input, message) => expectRefusal(input, { name: 'a.txt' }, 'invalid-file', message));

  it('reads back what it writes', () => {
    forSeeds(100, (dice) => {
      const { grid } = randomMap(dice, { palettes: [[1], [1, 2, 9]] });
      const [start, goal] = [dice.point(grid), dice.point(grid)];
      for (const { x, y } of [start, goal]) grid.setCost(x, y, 1);
      const goals = start.x === goal.x && start.y === goal.y ? [] : [goal];
      const loaded = readMap(writeMap(grid, { start, goals }));
      expect([rowsOf(loaded.map), loaded.start, loaded.goals]).toEqual([rowsOf(grid), start, goals]);
    });
  });

  it('refuses to write what the format would lose', () => {
    const refusal = (map, options) => errorOf(() => writeMap(map, options)).message;
    const grid = Grid.fromText('.3');
    expect(refusal(grid, { start: { x: 1, y: 0 } })).toMatch(/would hide that cell's cost of 3/);
    expect(refusal(grid, { goals: [{ x: 2, y: 0 }] })).toMatch(/off the map/);
    expect(refusal(grid, { format: 'movingai' })).toMatch(/\(1, 0\) costs 3/);
    expect(refusal(grid, { format: 'num' })).toMatch(/Use one of text, movingai/);
    expect(refusal(new Maze(2, 2), { format: 'text' })).toMatch(/Use one of drawing/);
    expect(refusal(new Grid(2, 2, { layout: 'pointy-odd' }))).toMatch(/only square cells/);
    grid.setCost(0, 0, 0.5);
    expect(refusal(grid)).toMatch(/\(0, 0\) costs 0.5/);
  });
});

describe('map.dat', () => {
  it.each([
    ['map.dat', 18],
    ['map-windows.dat', 18],
    ['map-trimmed.dat', 10],
  ])('%s costs %i', (name, cost) => expect(costOf(readMap(fixture(name)))).toBe(cost));

  it('takes any other character for a wall', () => {
    expect(rowsRead('7,1\n.1G🧱#\u00A0,')).toEqual(['#####.#']);
    expect(rowsRead('5,3\n+---+\n|s e|\n+---+')).toEqual(['#####', '#...#', '#####']);
  });

  it.each([
    ['2,2\ns \n**e', 'invalid-file', /^m\.dat, line 3: this row has 3 cells but the header says 2/],
    ['2,3\ns \n*e\n', 'invalid-file', /line 1: the header says 3 rows but the file has 2/],
    ['2,1\nse\n**\n', 'invalid-file', /line 3: this row is past the 1 row/],
    ['oooo\nos e\noooo', 'invalid-file', /line 1: "oooo" is not a header/],
    ['-2,1\n##\n##', 'invalid-file', /line 1: "-2,1" is not a header/],
    ['0,1\nse', 'invalid-map', /line 1: A map cannot be 0 x 1/],
    ['100000,100000\nse', 'too-large', /line 1: A map of 100000 x 100000 is past the limit/],
  ])('refuses %j', (input, code, message) => expectRefusal(input, { name: 'm.dat' }, code, message));
});

describe('Moving AI maps', () => {
  it('reads each terrain, and moves without cutting corners', () => {
    expect(rowsRead(SAMPLES.movingai)).toEqual(['....', '####']);
    expect(readMap(SAMPLES.movingai)).toMatchObject({ diagonal: 'no-obstacles', goals: [] });
  });

  it('takes the header in any order and case, with no map line', () => {
    expect(rowsRead('Width 2\r\nHEIGHT\t1\ntype octile\n.@')).toEqual(['.#']);
  });

  it('writes the usual header', () => {
    expect(textOf(writeMap(Grid.fromText('.#'), { format: 'movingai' }))).toBe(
      'type octile\nheight 1\nwidth 2\nmap\n.@\n',
    );
  });

  it.each([
    ['height 2\nwidth 2\nmap\n..\n.', 'invalid-file', /line 6: this row has 1 cell but the header says 2/],
    ['height 2\nwidth 2\nmap\n..', 'invalid-file', /line 2: the header says 2 rows but the file has 1/],
    ['height 1\nwidth 2\nmap\n..\n..', 'invalid-file', /line 6: this row is past the height of 1/],
    ['height 1\nwidth 2\nmap\n.x', 'invalid-file', /line 5, column 2: "x" is not a Moving AI cell/],
    ['height 1\nmap\n..', 'invalid-file', /gives no width/],
    ['height 1.5\nwidth 2\nmap', 'invalid-file', /line 2: the height is "1.5"/],
    ['height 8193\nwidth 8192\nmap', 'too-large', /8192 x 8193/],
  ])('refuses %j', (input, code, message) => expectRefusal(`type octile\n${input}`, {}, code, message));
});

describe('scenarios', () => {
  it('reads tabs or spaces, and tells no route from no move', () => {
    const text =
      'version 1.0\r\n\r\n0\tmy maps/a.map\t4\t3\t0\t1\t2\t0\t2.41\n0 a.map 4 3 1 1 1 1 0\n0 a.map 4 3 1 1 2 2 0';
    const queries = readScenario(text);
    const first = { line: 3, map: 'my maps/a.map', width: 4, height: 3, from: { x: 0, y: 1 }, to: { x: 2, y: 0 } };
    expect(queries[0]).toMatchObject(first);
    expect(queries.map(({ length }) => length)).toEqual([2.41, 0, Infinity]);
  });

  it.each([
    ['version 1\n0 a.map 4 3 1 1 2', /^a\.scen, line 2: this row has 7 fields/],
    ['0 a.map 4 3 1.5 1 2 2 1', /line 1: the start x is "1.5"/],
    ['0 a.map 4 3 1 1 2 2 NaN', /the length is "NaN"/],
    ['version 1\n', /no queries/],
  ])('refuses %j', (text, message) => {
    expect(errorOf(() => readScenario(text, { name: 'a.scen' })).message).toMatch(message);
  });
});

describe('readMap', () => {
  it.each([
    ['..', { colour: 1 }, 'unknown-option', /no option "colour"/],
    ['..', { format: 'bmp' }, 'invalid-option', /one of text, dat/],
    ['..', { walls: [1] }, 'unsupported-option', /the format text has no use for --walls/],
    [42, {}, 'invalid-file', /string or a Uint8Array, not 42/],
    ['version 1\n0 a 1 1 0 0 0 0 0', {}, 'invalid-file', /wayfast scen/],
    ['<?xml version="1.0"?><osm version="0.6"></osm>', {}, 'invalid-file', /wayfast route/],
    ['{"type": "FeatureCollection", "features": []}', {}, 'invalid-file', /wayfast\/roads/],
    [gzipSync('....\n'.repeat(99)).subarray(0, 20), {}, 'invalid-file', /damaged or cut short/],
  ])('refuses %j with %j', expectRefusal);

  it('ignores options left at their defaults', () => {
    expect(readMap('..', { layers: [], tileCosts: {}, asCosts: false, directed: true }).format).toBe('text');
  });

  it('escapes control characters in a file name', () => {
    expect(errorOf(() => readMap('', { name: 'a\u001b[2J' })).message).toMatch(/^a\\u001b\[2J: /);
  });
});
