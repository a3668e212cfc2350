import { expect, it } from 'vitest';
import { Graph } from 'wayfast';
import { readEstimates } from 'wayfast/formats';

const graph = Graph.fromEdges([
  ['S', 'Old Mill', 1],
  ['Old Mill', 'G', 3],
]);
const read = (text: string, on = graph) => Object.fromEntries(readEstimates(text, on, { name: 'h.csv' }).values);

it.each([
  'node,h\nS,4\nOld Mill,2.5\nG,0',
  'S,4\nOld Mill,2.5\nG,0',
  '\uFEFFExercise 3\r\n\r\nCity;h(n)\r\nS;4\r\nOld Mill;2,5\r\nG;0\r\n;\r\n',
  'Heuristic values for week 2\nS\t4\nOld Mill\t2.5\nG\t0',
  '# to G\nS 4\nOld Mill 2.5\nG 0',
  'h,node\n4,S\n2.5,Old Mill\n0,G',
  ',name,x,y,estimate\n0,S,1,1,4\n1,Old Mill,2,1,2.5\n2,G,3,1,0',
  'Town,Distance to G\nS,4\nOld Mill,2.5\nG,0',
  'node,h\nS,4\nnode,h\nOld Mill,2.5\nG,0\nS,4',
  'Estimates\nn,S,Old Mill,G\nh(n),4,2.5,0',
  'S,Old Mill,G\n4,2.5,0',
  '| Node | h |\n|---|--:|\n| S | 4 |\n| Old Mill | 2.5 |\n| G | 0 |',
  'S: 4\nOld Mill: 2,5\nG: 0',
  'h(S) = 4, h(Old Mill) = 2.5, h(G)=0',
  '{\n "S": 4,\n "Old Mill": 2.5,\n "G": 0\n}',
  "h = {'S': 4, 'Old Mill': 2.5, 'G': 0}",
  '[["S", 4], ["Old Mill", 2.5], ["G", 0]]',
])('reads %j', (text) => {
  expect(read(text)).toEqual({ S: 4, 'Old Mill': 2.5, G: 0 });
});

it.each(['1,3\n2,1\n3,0', ',node,h\n0,1,3\n1,2.0,1\n2,3,0', 'h,id\n3,1\n1,2\n0,3', '1,2,3\n3,1,0', '{1:3,2:1,3:0}'])(
  'tells numbered nodes from their estimates in %j',
  (text) => {
    const numbered = Graph.fromEdges([
      [1, 2, 2],
      [2, 3, 1],
    ]);
    expect(read(text, numbered)).toEqual({ 1: 3, 2: 1, 3: 0 });
  },
);

it('takes an infinite estimate, and notes a row that names no node', () => {
  const { values, notes } = readEstimates('S,4\nOld Mill,∞\nG,0\nX,1', graph);
  expect([values.get('Old Mill'), notes]).toEqual([Infinity, [expect.stringContaining('no node "X"')]]);
});

it.each(
  [
    ['S,4\nold mill,2\nG,0', /no estimate for "Old Mill". The graph has no node "old mill"/],
    ['S,4\nOld Mill,-2\nG,0', /line 2: the estimate for "Old Mill" is "-2"/],
    ['S,4\nOld Mill,\nG,0', /line 2: the estimate for "Old Mill" is missing/],
    ['S,4\nOld Mill,2\nG,0\nS,5', /line 4: "S" has two estimates, 4 and 5/],
    ['node,h1,h2\nS,4,3\nOld Mill,2,2\nG,0,0', /more than one number/],
    ['node,h\nS,4\nOld Mill,2,5\nG,0', /line 3: more than one number/],
    ['S\nOld Mill\nG', /no column holds the estimates/],
    ['', /no row names a node/],
    ['x'.repeat(2 ** 24 + 1), /past the limit of 16 MiB/],
  ].map(([text, message]) => ({ text, message })),
)('refuses a table with $message', ({ text, message }) => {
  expect(() => read(text)).toThrow(message);
});
