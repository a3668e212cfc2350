import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { expectRefusal, RESAVED, rowsOf, rowsRead } from '../support.js';

const WALLS = 'S,0,1,0\n0,0,1,e\n1,0,0,0\n';

describe('a matrix of 0 and 1', () => {
  it.each([
    ...Object.entries(RESAVED).map(([change, resave]) => [change, resave(WALLS)]),
    ...[';', '\t', '|', ' ', ', ', ''].map((separator) => [
      JSON.stringify(separator),
      WALLS.replaceAll(',', separator),
    ]),
    ['quotes', WALLS.replace(/\w/g, '"$&"')],
    ['decimal places', WALLS.replaceAll(',', ';').replace(/\d/g, '$&,00')],
    ['truth values', WALLS.replaceAll('0', 'FALSE').replaceAll('1', 'TRUE')],
    ['empty cells for 0', WALLS.replaceAll('0', '')],
    ['empty rows and margins', `sep=,\n"Level 1,\nsecond line",,,,,\n,,,,,\n${WALLS.replace(/.+/g, ',$&,\n,,,,,')}`],
    ['column headings', `A,B,C,D\n${WALLS}`],
    ['row and column numbers', ',0,1,2,3\n0,S,0,1,0\n1,0,0,1,E\n2,1,0,0,0'],
    ['column numbers alone', `0,1,2,3\n${WALLS}`],
    ['a label in the corner', 'y\\x,0,1,2,3\n0,S,0,1,0\n1,0,0,1,E\n2,1,0,0,0'],
    ['a heading over the row labels', 'Row,c1,c2,c3,c4\n1,S,0,1,0\n2,0,0,1,E\n3,1,0,0,0'],
    ['JSON', '[\n  ["S", 0, 1, 0],\n  [0, 0, 1, "E"],\n  [1, 0, 0, 0]\n]'],
    ['JSON in an object', '{"url": "http://a/b", "grid": [["start",0,1,0],[0,0,1,"goal"],[1,0,0,0]]}'],
    ['a NumPy printout', "[['S' 0 1 0]\n [0 0 1 'E']\n [1 0 0 0]]"],
  ])('is read with %s', (_, input) => {
    const loaded = readMap(input);
    expect(rowsOf(loaded.map)).toEqual(['..#.', '..#.', '#...']);
    expect(loaded).toMatchObject({ format: 'matrix', start: { x: 0, y: 0 }, goals: [{ x: 3, y: 1 }] });
    expect(loaded.notes.at(-1)).toMatch(/^0 was read as open and 1 as a wall/);
  });

  it('says nothing of 0 and 1 when it is drawn with signs', () => {
    const { map, notes } = readMap(WALLS.replaceAll('0', '.').replaceAll('1', '#'));
    expect([rowsOf(map), notes]).toEqual([['..#.', '..#.', '#...'], []]);
  });

  it('is told from a map.dat and from a .num', () => {
    expect(rowsRead('0,1\n1,0')).toEqual(['.#', '#.']);
    expect(readMap('0 0 0 1 1 1\n0 1 0 1 0 1\n1 0 1 0 0 1\n1 1 0 0 1 1\n0 0 0 0 0 1').format).toBe('matrix');
  });

  it('keeps an empty row where empty cells are open', () => {
    expect(rowsRead('S,X,E\n,,\n,x,\n')).toEqual(['.#.', '...', '.#.']);
  });

  it('is not taken for an edge list when most cells are empty', () => {
    expect(rowsRead('S,,1,\n,,1,\n,,,E', { name: 'level.csv' })).toEqual(['..#.', '..#.', '....']);
  });

  it('is refused by its size before its later rows are read', () => {
    const wide = '0,'.repeat(2 ** 14).slice(0, -1);
    expectRefusal(`${wide}\n`.repeat(41) + '0\n'.repeat(5000), {}, 'too-large', /16384 x 5041/);
    expectRefusal(`[${`[${wide}],`.repeat(41)}${'[0],'.repeat(5000)}]`, {}, 'too-large', /16384 x 5041/);
  });

  it('asks about an empty edge where empty cells are open', () => {
    for (const text of ['S,X,E\n,x,\n,,', 'S;;\n1;1;\nE;;']) expectRefusal(text, {}, 'ambiguous-file', /at its edge/);
    expect(rowsRead('S;;\n1;1;.\nE;;')).toEqual(['...', '##.', '...']);
  });
});

describe('a matrix of costs', () => {
  it.each([
    '1.5,2,#,1\n1,inf,1250,1',
    '1,5;2;x;1\n1;∞;1.250;1',
    '"1,5",2,#,1\n1,#,1 250,1',
    '1.5\t2\t#\t1\n1\t#\t1,250\t1',
    '1.500e0 2 inf 1\n1 inf 1.25e3 1',
  ])('is read from %j', (text) => {
    expect(rowsRead(text)).toEqual(['(1.5)2#.', '.#(1250).']);
    expect(readMap(text).notes.join(' ')).toMatch(/^(Read "[x#]" as a wall\. )?The numbers were read as costs/);
  });

  it('asks for the decimal mark only when nothing shows it', () => {
    const text = '1,500;2\n3;4';
    expectRefusal(text, {}, 'ambiguous-file', /line 1, column 1: "1,500" is 1500 .* but 1.5 .*--decimal/);
    expect(rowsRead(text, { decimal: 'comma' })[0]).toBe('(1.5)2');
    expect(rowsRead(text, { decimal: 'point' })[0]).toBe('(1500)2');
    expect(rowsRead('1.500,2\n3,4')[0]).toBe('(1.5)2');
  });
});

describe('other meanings', () => {
  const TILES = '0,1,2,3\n7,8,9,0';

  it.each([
    [{ walls: [0] }, ['#...', '...#']],
    [{ walls: ['2', ' 7-8'] }, ['..#.', '##..']],
    [{ open: [1, 9] }, ['#.##', '##.#']],
    [{ open: [1], tileCosts: { 2: 0.5, '7-8': 4 } }, ['#.(0.5)#', '44##']],
    [{ walls: [0, 9], asCosts: true }, ['#.23', '78##']],
    [{ tileCosts: { '2-9': 3 } }, ['.#33', '333.']],
  ])('follows %j', (options, rows) => expect(rowsRead(TILES, options)).toEqual(rows));

  it('prices words and empty cells by name', () => {
    const options = { walls: ['blank'], tileCosts: { Water: 4 } };
    expect(rowsRead('grass,grass,grass\nwater,,grass', options)).toEqual(['...', '4#.']);
  });

  it('keeps a first row whose words come nowhere else', () => {
    expect(rowsRead('lava,lava,lava\ngrass,water,sand\ngrass,mud,sand', { walls: ['water'] })).toEqual([
      '...',
      '.#.',
      '...',
    ]);
    expectRefusal('NA,NA,1,1\n1,2,1,1\n1,1,1,1', {}, 'ambiguous-file', /line 1, column 1: "NA"/);
  });

  it('says which meaning it used, and which values matched nothing', () => {
    const { notes } = readMap(TILES, { walls: [0, 55] });
    expect(notes.slice(0, 2)).toEqual(['Read as asked, with 0, 55 for walls.', 'No cell of the map holds 55.']);
  });

  it.each([
    [TILES, {}, 'ambiguous-file', /line 1, column 3: "2" has no clear meaning.*--walls.*--as-costs/],
    ['1,2,2,2\n1,-1,2,2', {}, 'ambiguous-file', /line 2, column 2: "-1"/],
    [TILES, { asCosts: true }, 'invalid-cost', /line 1, column 1: a cost cannot be "0".*--walls/],
    ['0,1,O,0\n0,0,0,0', {}, 'ambiguous-file', /line 1, column 3: "O"/],
    ['0,1,0,0\n0,NaN,0,0', {}, 'ambiguous-file', /line 2, column 2: "NaN"/],
    ['0,1,0,0\n0,,0,0', {}, 'ambiguous-file', /line 2, column 2: this cell is empty/],
    ['0,1,0,0\n\n0,0,0', {}, 'invalid-file', /line 3: this row has 3 cells but line 1 has 4/],
    ['[[0,1],\n[0,0,0]]', {}, 'invalid-file', /line 2: this row has 3 cells but line 1 has 2/],
    ['[[0,1],7]', {}, 'invalid-file', /"7]" is not a row/],
    ['{"a": [[0,1]], "b": [[1,0]]}', {}, 'ambiguous-file', /another array follows/],
    ['["S.#", "..E"]', {}, 'invalid-file', /a list of strings/],
    ['{"a": 1}', {}, 'invalid-file', /holds no matrix/],
    [TILES, { tileCosts: { 2: 0 } }, 'invalid-option', /costs above 0/],
  ])('refuses %j with %j', expectRefusal);
});
