/** What people put round a map changes nothing in it, and a note says what was skipped. */
import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { forSeeds } from '../support/grids.js';
import { costOf, expectRefusal, movesIn, RESAVED, rowsOf, rowsRead } from './support.js';

const MAP = 'S.#..\n.##.#\n....G\n';
const ROWS = ['..#..', '.##.#', '.....'];
const BITS = 'S 0 1 0 0\n0 1 1 0 1\n0 0 0 0 G\n';
const spaced = (text) => text.replace(/.+/g, (row) => [...row].join(' '));
function framed(text, [corner, top, side] = '+-|', pad = '') {
  const rule = corner + top.repeat(text.indexOf('\n') + 2 * pad.length) + corner;
  return `${rule}\n${text.replace(/.+/g, `${side}${pad}$&${pad}${side}`)}${rule}\n`;
}

describe('a map', () => {
  it.each([
    ['blank lines between its rows', MAP.replaceAll('\n', '\n\n'), /blank lines/],
    ['a frame', framed(MAP), /frame/],
    ['a padded frame', framed(spaced(MAP), '+-|', ' '), /frame/],
    ['a frame round numbers', framed(BITS), /frame/],
    ['a box', `┌───────┐\n${MAP.replace(/.+/g, '│ $& │')}└───────┘`, /frame/],
    [
      'ruled lines',
      `+${'---+'.repeat(5)}\n${MAP.replace(/.+/g, (row) => `| ${[...row].join(' | ')} |\n+${'---+'.repeat(5)}`)}`,
      /ruled/,
    ],
    ['an indent', MAP.replace(/.+/g, '    $&'), /indent/],
    ['row numbers', '1 S.#..\n2 .##.#\n3 ....G', /numbers beside/],
    ['row and column numbers', '  0 1 2 3 4\n0 S . # . .\n1 . # # . #\n2 . . . . G', /numbers beside/],
    ['an underlined title', `Level 1\n=======\n${MAP}`, /text above/],
    ['a title in another script', `Уровень 1\n${MAP}`, /text above/],
    ['a title that is like a legend', `Level 1 is open\n${BITS}`, /text above/],
    ['a comment that is like a legend', `# open\n${MAP}`, /text above/],
    ['an end line', `${BITS}END OF INPUT\nmore`, /Line 4 ends the input/],
    ['a remark', `${MAP}\nExpected: 6`, /below line 3/],
    ['its number of rows', `3\n${MAP}`, /above line 2 counts the rows/],
    ['its size on two lines', `3\n5\n${BITS}`, /above line 3 counts the rows/],
    ['its size and a query', `3 5\n${MAP}1 1\n3 5`, /all below line 4/],
    ['a title, its size and a query', `Maze one\n5 3\n${BITS}0 0 2 4`, /all below line 5/],
    ['a legend below', `${MAP}\nS = start\nG = goal\n# = wall\nM = mud`, /legend says/],
    ['a legend beside it', 'S.#..    S = start\n.##.#    G = goal\n....G    # = wall', /legend says/],
    ['a legend of letters', 'Key:\nK - wall\nO - open\nM - start\nC - exit\n\nMOKOO\nOKKOK\nOOOOC', /"K" as a wall/],
    ['a legend that swaps the signs', 'S#.##\n#..#.\n####G\n\n# = path, . = wall', /"\." as a wall/],
    [
      'a legend of numbers',
      'Maze (1 = free, 0 = wall, 2 = start, 3 = goal)\n2 1 0 1 1\n1 0 0 1 0\n1 1 1 1 3',
      /"0" as a wall/,
    ],
    [
      'a legend in its sheet',
      'S,1,0,1,1\n1,0,0,1,0\n1,1,1,1,G\n,,,,\nLegend,,,,\n0,wall,,,\n1,open,,,',
      /"0" as a wall/,
    ],
  ])('is read with %s', (_, text, note) => {
    for (const input of [text, RESAVED['Windows line ends'](text), text.replaceAll('\n', '\r\r\n')]) {
      const { map, start, goals, notes } = readMap(input);
      expect([rowsOf(map), start, goals]).toEqual([ROWS, { x: 0, y: 0 }, [{ x: 4, y: 2 }]]);
      expect(notes.join(' ')).toMatch(note);
    }
  });

  it.each(['2\n3 5\nS.#..\n.##.#\n....G\n2 2\n..\n..', `${MAP}\n3 5`])('asks about the numbers in %j', (text) => {
    expectRefusal(text, {}, 'ambiguous-file', /may be a row of costs.*--format text/);
    expect(readMap(text, { format: 'text' }).map.width).toBe(5);
  });

  it('obeys the options over its legend', () => {
    expect(rowsRead('0 = wall\n0 1\n1 1', { walls: [1] })).toEqual(['.#', '##']);
  });

  it('keeps its blank lines, its indent and its counts when its format is given', () => {
    expect(rowsRead('2\n\n #.\n\n .#', { format: 'text' })).toEqual(['2..', '...', '.#.', '...', '..#']);
  });

  it("counts the file's own lines in a message", () => {
    expectRefusal('S.#\n\n..#\n\n.?G', {}, 'invalid-file', /line 5, column 2/);
  });

  it('is a row of cells in a frame, and not one cell of a maze', () => {
    expect(costOf(readMap('+-----+\n|S...G|\n+-----+'))).toBe(4);
  });

  it('has rows of tildes, and no code fence', () => {
    const lake = '~~~~~\nS.#.G\n.....\n~~~~~\n';
    expectRefusal(lake, {}, 'invalid-file', /line 1, column 1: "~" is not a cell.*--walls/);
    for (const name of ['a.txt', 'a.md'])
      expect(rowsRead(lake, { name, walls: ['~'] })).toEqual(['#####', '..#..', '.....', '#####']);
  });

  it.each([
    ['3\n.\n4\n.', ['3', '.', '4', '.']],
    ['.#\n  \n#.', ['.#', '..', '#.']],
    ['4,2\n%#.X\n* . ', ['####', '#.#.']],
  ])('keeps the rows of %j, which are like a count, a blank line or a floor of dots', (text, rows) => {
    expect(rowsRead(text)).toEqual(rows);
  });

  it('is a map.dat with blank lines between its rows', () => {
    expect(rowsRead('3,2\n\ns#e\n\n  #\n')).toEqual(['.#.', '..#']);
    expect(rowsRead('3,4\n\ns#e\n\n  #\n')).toEqual(['...', '.#.', '...', '..#']);
  });

  it.each(['[0, 1, 0]\n[1, 0, 0]', 'grid = [\n  (0, 1, 0),  # top\n  (1, 0, 0),\n]'])(
    'is read from the code %j',
    (text) => {
      expect(rowsRead(text)).toEqual(['.#.', '#..']);
    },
  );
});

describe('an edge list', () => {
  it('has the same edges in every layout of an exercise', () => {
    forSeeds(300, (dice) => {
      const nodes = dice.between(4, 9);
      const [first, hasCosts] = [dice.between(0, 1), dice.pick([true, false])];
      const edges = Array.from({ length: nodes + dice.between(1, 6) }, (_, at) => [
        first + (at % nodes),
        first + ((at + dice.between(1, nodes - 1)) % nodes),
        ...(hasCosts ? [dice.between(1, 20)] : []),
      ]);
      const query = [`${first}`, `${first + nodes - 1}`];
      const [counts, asked] = [`${nodes} ${edges.length}`, query.join(' ')];
      const [above, below] = dice.pick([
        [[counts], []],
        [[counts], [asked]],
        [[counts], [hasCosts ? '0 0 0' : '0 0']],
        [[counts], [2, asked, asked]],
        [[counts], ['END OF INPUT']],
        [[nodes, edges.length], [asked]],
        [[`${counts} ${asked}`], []],
      ]);
      // The first edge would then be as likely the query.
      if (edges[0].join(' ') === asked) return;
      const text = [...above, ...edges.map((edge) => edge.join(' ')), ...below].join('\n');
      const moves = edges.map(([from, to, cost = 1]) => `${from}>${to}:${cost}`);
      expect(movesIn(text, { endsAre: 'nodes', query }), text).toBe(moves.sort().join(' '));
    });
  });

  it.each(['Arad Sibiu 140\nSibiu Fagaras 99\nEND OF INPUT\n', 'Arad,Sibiu,140\nSibiu,Fagaras,99\n\nEOF'])(
    'ends at the last line of %j',
    (text) => {
      for (const options of [{}, { format: 'edges' }])
        expect(movesIn(text, options)).toBe('Arad>Sibiu:140 Sibiu>Fagaras:99');
    },
  );

  it('takes no counts for an edge between names', () => {
    expect(movesIn('3 2\nA B\nB C\nA C', { endsAre: 'nodes' })).toBe('A>B:1 B>C:1');
  });

  it('has its query above its edges only where that is plain', () => {
    const options = { endsAre: 'nodes', query: ['0', '2'] };
    expect(movesIn('3 2\n0 2\n0 1 5\n1 2 6', options)).toBe('0>1:5 1>2:6');
    expectRefusal('3 2\n0 2\n0 1\n1 2', options, 'ambiguous-file', /line 2: .* or line 4 is a query/);
  });

  it('asks about counts that would make a likely edge', () => {
    expectRefusal('4 3\n1 2\n2 3\n3 4\n1 4', { endsAre: 'nodes' }, 'ambiguous-file', /4 nodes and 3 edges/);
  });

  it('keeps an edge below a blank line, and nodes that are named like a legend', () => {
    expect(movesIn('a b 1\n\nhome work 3')).toBe('a>b:1 home>work:3');
    expect(movesIn('s start\na exit\nb wall')).toBe('a>exit:1 b>wall:1 s>start:1');
  });
});
