/** Adjacency matrices and lists as courses, spreadsheets and programs write them. */
import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { expectRefusal, movesIn } from '../support.js';

const NODES = { endsAre: 'nodes' };
const RING = '0 2 ? 9\n2 0 3 ?\n? 3 0 4\n9 ? 4 0\n';
const MOVES = '0>1:2 0>3:9 1>0:2 1>2:3 2>1:3 2>3:4 3>0:9 3>2:4';
const ring = (noEdge, separator = ' ') => RING.replaceAll(' ', separator).replaceAll('?', noEdge);
const renamed = (names) => MOVES.replace(/\d(?=[>:])/g, (node) => names[node]);
const labelled = (header, labels) =>
  `"","${header.join('","')}"\n${ring('NA', ',')
    .trim()
    .split('\n')
    .map((row, at) => `"${labels[at]}",${row}`)
    .join('\n')}`;

describe('an adjacency matrix', () => {
  it.each([
    ...['-', '--', 'INF', 'oo'].map((sign) => ring(sign)),
    ring('-').replaceAll('0', '-'),
    ring('-', '\t').replaceAll('0', '-'),
    ...["float('inf')", 'math.inf', 'INT_MAX', 'None'].map(
      (name) => `g = [\n${ring(name, ', ').replace(/.+/g, '[$&],')}]`,
    ),
    `Distances in km\n4\n${ring(0)}`,
    `4 4\n${ring(0)}0 3\n`,
    '0\n2 0\n0 3 0\n9 0 4 0',
    '4\n0\n2 0\n0 3 0\n9 0 4 0',
    '0 2 0 9\n0 3 0\n0 4\n0',
  ])('is read from %j', (text) => {
    for (const options of [{}, NODES, { format: 'adjacency' }]) expect(movesIn(text, options)).toBe(MOVES);
  });

  it.each([
    [labelled(['V1', 'V2', 'V3', 'V4'], '1234'), '1234'],
    [labelled(['V1', 'V2', 'V3', 'V4'], 'ABCD'), 'ABCD'],
    [labelled([...'ABCD'], '1234'), 'ABCD'],
    [labelled(['A', 'B', 'C.City', 'D'], ['A', 'B', 'C City', 'D']), ['A', 'B', 'C City', 'D']],
    [',A,B,C,D\nA,,,,\nB,2,,,\nC,,3,,\nD,9,,4,', 'ABCD'],
    [',A,B,C\nB,2,,\nC,0,3,\nD,9,0,4', 'ABCD'],
    ['4\nA\nB 2\nC 0 3\nD 9 0 4', 'ABCD'],
  ])('has the names in %j', (text, names) => expect(movesIn(text)).toBe(renamed(names)));

  it.each([99, 999, 9999, 1000000, 1061109567, 2147483647])('takes %i for no edge, and says so', (number) => {
    expect(movesIn(ring(number))).toBe(MOVES);
    expect(readMap(ring(number)).notes.join()).toContain(`${number} was read as no edge`);
    expect(movesIn(ring(number), { asCosts: true })).toContain(`0>2:${number}`);
  });

  it('keeps a 999 that is near its other costs, and says so', () => {
    const text = '0 999 800\n999 0 0\n800 0 0';
    expect(readMap(text, { format: 'adjacency' }).notes.join()).toMatch(/999 was read as a cost.*--walls/);
    expect(movesIn(text, { format: 'adjacency' })).toBe('0>1:999 0>2:800 1>0:999 2>0:800');
    expect(movesIn(text, { format: 'adjacency', walls: [999] })).toBe('0>2:800 2>0:800');
  });

  it('takes no faulty header for a row of costs', () => {
    expectRefusal(
      ',1,2,\n1,0,2,\n2,2,0,\n3,5,3,',
      { format: 'adjacency' },
      'invalid-file',
      /a row and a column for each/,
    );
  });

  it('runs one way where an upper triangle has blanks too', () => {
    expect(movesIn(',a,b,c\na,,2,\nb,,,3\nc,,,')).toBe('a>b:2 b>c:3');
  });
});

describe('an adjacency list', () => {
  it.each([
    '0: 1 2\n1: 2\n2: 0',
    '0: [1, 2]\n1: [2]\n2: [0]',
    '0 1 2\n1 2\n2 0',
    '# three nodes\n0,1,2\n1,2\n2,0',
    '0 -> 1, 2\n1 -> 2\n2 -> 0',
  ])('is read from %j', (text) => expect(movesIn(text)).toBe('0>1:1 0>2:1 1>2:1 2>0:1'));

  it('is told from edges with costs by its names', () => {
    expect(movesIn('a b c\nb a c\nc a b')).toBe('a>b:1 a>c:1 b>a:1 b>c:1 c>a:1 c>b:1');
  });

  it('asks when every row has three numbers that are all nodes', () => {
    const text = '1 2 3\n2 1 4\n3 1 4\n4 2 3';
    expectRefusal(text, NODES, 'ambiguous-file', /--format edges or --format adjacency-list/);
    expect(movesIn(text, { format: 'adjacency-list' })).toBe('1>2:1 1>3:1 2>1:1 2>4:1 3>1:1 3>4:1 4>2:1 4>3:1');
    expect(movesIn(text, { tableAs: 'edges' })).toBe('1>2:3 2>1:4 3>1:4 4>2:3');
  });

  it.each(['A: B 5\nB: C 3', 'A: B(5)\nB: C(3)'])('is refused with costs, as in %j', (text) => {
    expectRefusal(text, {}, 'invalid-file', /line 1: .* from,to,cost/);
  });
});
