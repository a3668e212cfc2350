import { describe, expect, it } from 'vitest';
import { findPath } from 'wayfast';
import { readMap } from 'wayfast/formats';
import { forSeeds } from '../../support/grids.js';
import { expectRefusal, fixture, movesIn } from '../support.js';

const MIXED = 'a>b:2 b>c:3 c>b:3';
const graphml = (body, keys = '<key id="w" for="edge" attr.name="Weight"/>') =>
  `<graphml>${keys}<graph edgedefault="directed"><node id="a"/><node id="b"/><node id="c"/>${body}</graph></graphml>`;

it.each([
  'source,target,cost,reverse_cost\na,b,2,-1\nb,c,3,3\na,c,-1,-1',
  'source;target;cost;reverse_cost\nb;a;-1;2\nb;c;3;3',
  'Source,Target,Type,Weight\na,b,Directed,2\nb,c,Undirected,3',
  'from,to,length,oneway\nb,a,2,-1\nb,c,3,no',
  'from,to,cost,bidirectional\na,b,2,FALSE\nb,c,3,TRUE',
  'a -> b 2\nb <-> c 3',
  '# roads\nb<-a: 2\nb -- c (3)',
  'a → b, 2\nb - c, 3',
  ',a,b,c\nA,0,2,0\nB,0,0,3\nC,0,3,0',
  ',a,b,c\na,0,2,inf\nb,,0,3\nc,-,3,0',
  'Distances\n\n   a b c\nc  0 3 0\na  0 2 0\nb  0 0 3',
  '| from | a | b | c |\n|---|---|---|---|\n| **a** | | 2 | |\n| b | | | 3 |\n| c | | 3 | |',
  'digraph { edge [weight=3]; b -> c [dir=both]; subgraph s { edge [weight=2] b -> a [dir=back] } }',
  '/* two\nlines */ strict digraph "x" {\n a -> b [label="9"]\n a -> b [label="2 km", penwidth=5]\n {b} -> c [label="3km", dir=none] }',
  graphml(
    '<edge source="a" target="b"><data key="w">2</data></edge><edge source="b" target="c" directed="false"><data key="w">3</data></edge>',
  ),
  '{"directed":true,"nodes":[{"name":"a"},{"name":"b"},{"name":"c"}],"links":[{"source":0,"target":1,"value":2},{"source":1,"target":2,"value":3},{"source":2,"target":1,"value":3}]}',
])('reads which way each edge runs in %j', (text) => expect(movesIn(text)).toBe(MIXED));

describe('edge lists', () => {
  it.each([
    '4 3\n1 2 5\n2 3 6\n3 4 7',
    '4\n3\n1 2 5\n2 3 6\n3 4 7',
    '4 3 1 4\n1 2 5\n2 3 6\n3 4 7',
    '4 3\n1 2 5\n2 3 6\n3 4 7\n1 4',
    '% asym, with times\n% 3 4 4\n1 2 5 1700000\n2 3 6 1700001\n3 4 7 1700002',
  ])('skip what is no edge in %j', (text) => {
    expect(movesIn(text, { endsAre: 'nodes' })).toBe('1>2:5 2>3:6 3>4:7');
    expect(readMap(text, { endsAre: 'nodes' }).notes[0]).toMatch(/skipped/);
  });

  it('run both ways under a KONECT header that says so', () => expect(movesIn('% sym\n1 2')).toBe('1>2:1 2>1:1'));
  it('have one edge on each line', () =>
    expectRefusal('a -> b, c\nb -> d', {}, 'invalid-file', /line 1: .* is not an edge/));
  it('keep a number that ends a name', () => expect(movesIn('Room 1 -> Room 2')).toBe('Room 1>Room 2:1'));
  it('keep the spaces inside a quoted cell', () => {
    expect(movesIn('from, to\n"a, ""b""",  "c, d"')).toBe('a, "b">c, d:1');
  });
  it('take no directions from a Type that is about something else', () => {
    expect(movesIn('from,to,type\na,b,ferry')).toBe('a>b:1');
  });
  it('read a first row that may be counts as an edge when told to', () => {
    const text = fixture('brought/counts-and-source.txt');
    expectRefusal(text, { endsAre: 'nodes' }, 'ambiguous-file', /count 5 nodes and 4 edges.*--format edges/);
    expect(readMap(text, { tableAs: 'edges' }).map.edgeCount).toBe(5);
  });
});

describe('adjacency matrices', () => {
  it('give the same edges in every layout', () => {
    forSeeds(200, (dice) => {
      const size = dice.between(2, 45);
      const ids = Array.from({ length: size }, (_, id) => id);
      const costs = ids.map((from) => ids.map((to) => (from === to ? 0 : dice.pick([0, 0, 1, 2, 7.5]))));
      const [hasHeader, hasLabels, prefix] = [dice.pick([true, false]), dice.pick([true, false]), dice.pick(['', 'n'])];
      const isLabelled = hasLabels && (hasHeader || prefix !== '');
      const name = (id) => (hasHeader || isLabelled ? prefix : '') + id;
      const rows = costs.map((row, id) => [...(isLabelled ? [name(id)] : []), ...row]);
      if (hasHeader) rows.unshift([...(isLabelled ? [''] : []), ...ids.map(name)]);
      const separator = dice.pick([',', ';', '\t', ' ']);
      const text =
        dice.pick(['', 'My graph of roads\n'].slice(0, size > 4 ? 2 : 1)) +
        rows.map((row) => row.join(separator)).join('\n');
      const expected = ids.flatMap((from) =>
        ids.flatMap((to) => (costs[from][to] ? `${name(from)}>${name(to)}:${costs[from][to]}` : [])),
      );
      expect(movesIn(text, { format: 'adjacency' }), text).toBe(expected.sort().join(' '));
    });
  });

  it('are not seen in a grid', () => {
    for (const text of [
      '0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0',
      ',0,1,2\n0,0,1,0\n1,1,0,0\n2,0,0,0',
      '1,2,3,4\n2,1,2,3\n3,2,1,2\n4,3,2,1',
    ]) {
      expect(readMap(text).format).toBe('matrix');
    }
    expectRefusal(',a,b,c\na,0,1,0\nb,0,0,0\nc,0,0,0', { tableAs: 'matrix' }, 'ambiguous-file', /--walls/);
  });

  it.each([
    ['0,1,2\n1,0,2', 'invalid-file', /has 2 rows of about 3 cells/],
    [',5,\n,,\n2,,', 'invalid-file', /a 0 in any empty row/],
    ['0,1\n-2,0', 'invalid-cost', /line 2, column 1: the cost is "-2"/],
    [',a,b\na,0,1\na,1,0', 'invalid-file', /line 3: .* already has a row/],
    [`${'0,'.repeat(4097)}\n`.repeat(41) + '0\n'.repeat(4056), 'too-large', /4097 nodes/],
  ])('refuses a bad one (%#)', (text, code, message) => expectRefusal(text, { format: 'adjacency' }, code, message));
});

describe('graphs with attributes', () => {
  it.each([
    [fixture('brought/yed.graphml'), 'n1', { x: 215, y: 105 }],
    [
      '<graphml><key id="p" attr.name="x"/><key id="q" attr.name="y"/><graph><node id="7"><data key="p">-1.5</data><data key="q">2</data></node></graph></graphml>',
      7,
      { x: -1.5, y: 2 },
    ],
    ['graph { a [pos="1,2!"]; b [pos="3,4"]; a -- b }', 'b', { x: 3, y: 4 }],
    ['{"nodes": [{"id": [0, 1], "pos": [5, 6]}], "edges": []}', '(0, 1)', { x: 5, y: 6 }],
  ])('keep their positions (%#)', (text, id, point) => expect(readMap(text).map.positionOf(id)).toEqual(point));

  it('give the cheapest path whatever the positions say', () => {
    const text = 'graph { a [pos="0,0"] b [pos="900,0"] c [pos="1,0"] a -- c [weight=9] a -- b -- c [weight=2] }';
    expect(findPath(readMap(text).map, 'a', 'c').cost).toBe(4);
  });

  it('run both ways when asked', () =>
    expect(movesIn('digraph { a -> {b c} }', { directed: false })).toBe('a>b:1 a>c:1 b>a:1 c>a:1'));

  it.each([
    [graphml('<edge source="a" target="z"/>'), 'unknown-node', /no node "z"/],
    [graphml('<hyperedge/>'), 'invalid-file', /hyperedge/],
    [graphml('<edge source="a" target="b"><data key="w">-1</data></edge>'), 'invalid-cost', /the cost is "-1"/],
    ['digraph {\n a -> b [label=2]\n b -> c [label=toll] }', 'invalid-cost', /line 3: the cost is "toll"/],
    ['digraph { a -> b [length=2, time=3] }', 'ambiguous-file', /"length", "time"/],
    ['digraph {\n a -> }', 'invalid-file', /line 2, column \d+: this DOT cannot be read/],
    [`graph { ${'subgraph {'.repeat(40)} a -- }`, 'invalid-file', /this DOT cannot be read/],
    ['digraph { a -> subgraph s { b } }', 'invalid-file', /named subgraph/],
    [`digraph { ${'a -> b;'.repeat(300_000)} }`, 'too-large', /2 MiB/],
    [`digraph { {${'a '.repeat(1100)}} -> {${'b '.repeat(1100)}} }`, 'too-large', /edges for DOT/],
    ['{"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "b"}]}', 'unknown-node', /link 1 names "b"/],
    ['{"nodes": [{"id": "a"}, {"id": "a"}], "links": []}', 'invalid-file', /two nodes are called "a"/],
  ])('refuses a bad one (%#)', (text, code, message) => expectRefusal(text, {}, code, message));
});

describe('the cost', () => {
  /** The edge from a to b with these fields, in each kind of file. */
  const filesWith = (fields) => {
    const entries = Object.entries(fields);
    const each = (show, gap = '') => entries.map(([name, value]) => show(name, value)).join(gap);
    return [
      `from;to;${each((name) => name, ';')}\na;b;${each((_, value) => value, ';')}`,
      `a b {${each((name, value) => `'${name}': '${value}'`, ', ')}}`,
      `digraph { a -> b [${each((name, value) => `${name}="${value}"`, ', ')}] }`,
      graphml(`<edge source="a" target="b">${each((name, value) => `<data key="${name}">${value}</data>`)}</edge>`, ''),
      JSON.stringify({ directed: true, nodes: ['a', 'b'], links: [{ source: 'a', target: 'b', ...fields }] }),
    ];
  };
  const labelled = (...labels) =>
    `digraph { ${labels.map((label, at) => `n -> n${at} [label="${label}"]`).join(' ')} }`;

  it.each([
    [{ travel_time: 40 }, {}, 40],
    [{ timestamp: 1700000000 }, {}, 1],
    [{ district: 7, speed: 50 }, {}, 1],
    [{ district: 7, Length_m: 12 }, {}, 12],
    [{ weight: 3, cost: 4 }, {}, 4],
    [{ year: 1999, value: 6 }, {}, 6],
    [{ km: '2,5' }, {}, 2.5],
    [{ km: '1,500' }, { decimal: 'point' }, 1500],
    [{ km: 2, minutes: 9 }, { costField: 'Minutes' }, 9],
    [{ weight: 2, capacity: 9 }, { costField: 'capacity' }, 9],
    [{ km: 2, minutes: 9 }, { costField: 'none' }, 1],
  ])('of %j with %j is the same in every kind of file', (fields, options, cost) => {
    for (const text of filesWith(fields)) expect(movesIn(text, options), text).toBe(`a>b:${cost}`);
  });

  it('asks for a name in every kind of file', () => {
    for (const text of filesWith({ km: 2, minutes: 9 })) {
      expectRefusal(text, {}, 'ambiguous-file', /"km", "minutes" may be the cost.*--cost-field/);
      expectRefusal(text, { costField: 'toll' }, 'invalid-option', /"toll".*takes: "km", "minutes", "none"/);
    }
  });

  it('cannot be named in a table with no header', () => {
    expectRefusal('a b 2', { costField: 'km' }, 'invalid-option', /takes: "none"/);
    expect(movesIn('a b 2', { costField: 'none' })).toBe('a>b:1');
  });

  it('of the way back comes from the twin of a chosen column', () => {
    const text = 'source,target,cost,reverse_cost,cost_s,reverse_cost_s,km\na,b,1,2,30,40,5';
    expect(movesIn(text, { costField: 'cost_s' })).toBe('a>b:30 b>a:40');
    expect(readMap(text, { costField: 'km' }).notes.join()).toMatch(/"reverse_cost" was not read/);
  });

  it.each([
    [['1,5', '2'], 'n>n0:1.5 n>n1:2'],
    [['1 mile', '2 Miles', '0'], 'n>n0:1 n>n1:2 n>n2:0'],
    [['$1,200.50', '$1,500'], 'n>n0:1200.5 n>n1:1500'],
    [['w=2', 'Cost: 3'], 'n>n0:2 n>n1:3'],
    [['1st', '2nd'], 'n>n0:1 n>n1:1'],
    [['5th', '6th'], 'n>n0:1 n>n1:1'],
  ])('is read from the labels %j', (labels, moves) => expect(movesIn(labelled(...labels))).toBe(moves));

  it.each([
    [labelled('2 h', '30 min'), 'invalid-cost', /"2 h" and "30 min" are not in the same unit/],
    [labelled('2 km', '300'), 'invalid-cost', /not in the same unit/],
    [labelled('2 m', '3 ms'), 'invalid-cost', /not in the same unit/],
    [labelled('1,500'), 'ambiguous-file', /--decimal/],
    ['graph { a -- b [label=2, weight=100] b -- c [label=3] }', 'ambiguous-file', /"weight", "label" may be the cost/],
    ['graph { a -- b [weight=2] b -- c [length=3] }', 'ambiguous-file', /"weight", "length" may be the cost/],
    ['{"nodes":[1,2],"links":[{"source":1,"target":2,"weight":[1,5]}]}', 'invalid-cost', /the cost is "1, 5"/],
  ])('is refused in %j', (text, code, message) => expectRefusal(text, {}, code, message));

  it('comes from one attribute for all edges', () => {
    const text = 'digraph { a -> b [label=2, weight=100] b -> c [label=3] }';
    expect(movesIn(text, { costField: 'label' })).toBe('a>b:2 b>c:3');
    expect(movesIn(text, { costField: 'weight' })).toBe('a>b:100 b>c:1');
  });

  it('does not come from the look of an edge, or from its ends', () => {
    expect(movesIn('digraph { a -> b [penwidth=3, fontsize=9, minlen=2] }')).toBe('a>b:1');
    expect(movesIn('{"directed":true,"nodes":[4,5],"links":[{"source":4,"target":5,"size":3}]}')).toBe('4>5:1');
  });
});

it.each([
  ['strict graph{edge[weight=1];a--b[weight=5];a--b[color=red]}', 'a>b:5 b>a:5'],
  ['strict graph{a--b[weight=5];edge[weight=2];b--a}', 'a>b:5 b>a:5'],
  ['strict digraph{a->b[dir=both];a->b[weight=2]}', 'a>b:2 b>a:2'],
  ['strict digraph{a->b[dir=back,weight=2];b->a[weight=3]}', 'b>a:2 b>a:3'],
])('changes only what a second statement names in %j', (text, moves) => expect(movesIn(text)).toBe(moves));

it.each([
  [{ type: 'directed' }, {}, 'a>b:2'],
  [{ type: 'undirected' }, {}, 'a>b:2 b>a:2'],
  [{ type: 'mixed' }, {}, 'a>b:2'],
  [{ type: 'mixed' }, { undirected: true }, 'a>b:2 b>a:2'],
  [undefined, { directed: true }, 'a>b:2'],
])('reads node-link JSON with the options %j and an edge with %j', (options, more, moves) => {
  const edges = [{ key: '7', source: 'a', target: 'b', attributes: { weight: 2 }, ...more }];
  expect(movesIn(JSON.stringify({ options, nodes: [{ key: 'a' }, { key: 'b' }], edges }))).toBe(moves);
});

it('reads a oneway column whose first rows are blank', () => {
  const rows = Array.from({ length: 100 }, (_, id) => `${id},${id + 1},1,${id === 99 ? 'yes' : ''}`);
  const { map } = readMap(`from,to,cost,oneway\n${rows.join('\n')}`);
  expect([findPath(map, 99, 0).cost, findPath(map, 100, 99).cost]).toEqual([99, Infinity]);
});

describe.each([{ format: 'edges' }, { tableAs: 'edges' }])('an edge list with %j', (options) => {
  it.each([
    ['a,b,2\n%,b,1', '%>b:1 a>b:2'],
    ['a b 2\n% b 1\n% the end of it', '%>b:1 a>b:2'],
    ['Paris - Nord\t12\nLyon - Sud\t14', 'Lyon - Sud>14:1 Paris - Nord>12:1'],
    ['% sym\n1 2\n2 3', '1>2:1 2>3:1'],
    ['a -> b 2', 'a>b:2'],
    ['1 -> 2', '1>2:1'],
  ])('is read literally where %j allows it', (text, moves) => expect(movesIn(text, options)).toBe(moves));
});

it('tells a name from a comment or an arrow by the separator', () => {
  expect(movesIn('a,b,2\n%,b,1')).toBe('%>b:1 a>b:2');
  expect(movesIn('Paris - Nord|Lyon|12')).toBe('Paris - Nord>Lyon:12');
});

it('says that it skipped a comment far down a list', () => {
  expect(readMap(`${'a b 2\n'.repeat(50)}% b 1`).notes.join()).toMatch(/% were skipped/);
});

it('reads a first pair that may be counts as an edge when the format is given', () => {
  expect(readMap('4 3\n1 2\n2 3\n3 4', { format: 'edges' }).map.edgeCount).toBe(4);
});

it.each([
  [{ arrows: 'to' }, {}, 'a>b:1'],
  [{ arrows: 'from' }, {}, 'b>a:1'],
  [{ arrows: 'to, from' }, {}, 'a>b:1 b>a:1'],
  [{ arrows: { to: { enabled: true } } }, {}, 'a>b:1'],
  [{ arrows: { to: { enabled: false } } }, {}, 'a>b:1 b>a:1'],
  [{}, { options: { edges: { arrows: { to: true } } } }, 'a>b:1'],
  [{ markerEnd: { type: 'arrowclosed' } }, {}, 'a>b:1'],
  [{ oneway: true }, {}, 'a>b:1'],
  [{ oneway: false }, { directed: true }, 'a>b:1'],
  [{}, { graph: { directed: true } }, 'a>b:1'],
  [{}, {}, 'a>b:1 b>a:1'],
])('takes the direction of a JSON edge from %j and %j', (edge, file, moves) => {
  const lists = { nodes: [{ id: 'a' }, { id: 'b' }], edges: [{ from: 'a', to: 'b', ...edge }] };
  expect(movesIn(JSON.stringify({ ...lists, ...file }))).toBe(moves);
  if (!file.graph) expect(movesIn(JSON.stringify({ elements: lists, ...file }))).toBe(moves);
});

it.each([
  { edges: [{ source: 'a', target: 'b', properties: { weight: 2 } }] },
  { vertices: ['a', 'b'], edges: [{ from: 'a', to: 'b', cost: 2 }] },
  { nodes: { a: {}, b: { label: 'B' } }, edges: [{ source: 'a', target: 'b', metadata: { weight: 2 } }] },
  { nodes: [{ id: 'a' }, { id: 'b' }], links: [{ source: { id: 'a', x: 1 }, target: { id: 'b' }, value: 2 }] },
])('reads the JSON graph %j', (graph) => expect(movesIn(JSON.stringify(graph))).toBe('a>b:2 b>a:2'));

it.each(["graph = {'a': {'b': 2}, 'b': {}}", '{"a": {"b": 2}}'])('says how to save the dictionary %j', (text) => {
  expectRefusal(text, {}, 'invalid-file', /saved as a dictionary.*from,to,cost/);
});
