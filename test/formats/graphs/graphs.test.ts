import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { findPath, Graph, Grid, prepare } from 'wayfast';
import { readMap } from 'wayfast/formats';
import { expectRefusal, RESAVED } from '../support.js';

function edgesRead(input, options) {
  const { map } = readMap(input, options);
  return Array.from({ length: map.edgeCount }, (_, edge) => map.edgeAt(edge)).map(({ from, to, cost }) => [
    from,
    to,
    cost,
  ]);
}

describe('DIMACS', () => {
  const ARCS = 'c three nodes\np sp 3 3\na 1 2 5\nc a note\na 1 2 0\na\t2\t3\t7.5\n';
  const POSITIONS = 'p aux sp co 3\nv 1 0 0\nv 3 -4 2\nv 2 0 0\n';

  it.each(Object.entries(RESAVED))('reads parallel and free arcs with %s', (_, resave) => {
    expect(edgesRead(resave(ARCS))).toEqual([
      [1, 2, 5],
      [1, 2, 0],
      [2, 3, 7.5],
    ]);
  });

  it('takes positions from the .co beside it, gzipped or not', () => {
    for (const files of [{ 'town.co': POSITIONS }, { 'town.co.gz': gzipSync(POSITIONS) }]) {
      const { map, notes } = readMap(gzipSync(ARCS), { name: 'maps/town.gr.gz', readFile: (path) => files[path] });
      expect([map.positionOf(3), findPath(map, 1, 3).cost, notes]).toEqual([{ x: -4, y: 2 }, 7.5, []]);
    }
    expect(readMap(ARCS, { name: 'town.gr' }).notes).toEqual([expect.stringMatching(/no town\.co/)]);
  });

  it.each([
    ['p sp 2 1\na 1 3 1', 'unknown-node', /^g\.gr, line 2: there is no node "3": ids run from 1 to 2/],
    ['p sp 2 1\na 1 2 -1', 'invalid-cost', /line 2: the cost is "-1"/],
    ['p sp 2 1\na 1 2 NaN', 'invalid-cost', /line 2: the cost is "NaN"/],
    ['p sp 2 1\na 1 2', 'invalid-file', /line 2: "a 1 2" is neither/],
    ['p sp 2 60000000\na 1 2 1', 'invalid-file', /line 1: this line says 60000000 arcs but the file has 1/],
    ['p sp 2 1\na 1 2 1\na 2 1 1', 'invalid-file', /says 1 arc but the file has 2/],
    ['a 1 2 1', 'invalid-file', /line 1: "a 1 2 1" is not "p sp NODES ARCS"/],
    ['p sp 99999999 1', 'too-large', /line 1: A graph of 99999999 nodes/],
    [POSITIONS, 'invalid-file', /open the \.gr beside it/],
  ])('refuses %j', (text, code, message) => expectRefusal(text, { name: 'g.gr' }, code, message));

  it.each([
    ['p aux sp co 2', /^g\.co, line 1: this line says 2 nodes but g\.gr has 3/],
    ['p aux sp co 3\nv 1 0 0\nv 3 0 0', /node 2 has no position/],
    ['p aux sp co 3\nv 1 0 north', /line 2: the coordinate "north"/],
  ])('refuses the positions %j', (text, message) => {
    expectRefusal(ARCS, { name: 'g.gr', readFile: () => text }, 'invalid-file', message);
  });
});

describe('edge lists', () => {
  const EDGES = [
    ['Zürich', 'New York', 2.5],
    ['New York', 'Oslo', 1200],
  ];

  it.each([
    'from,to,cost\nZürich,New York,2.5\nNew York,Oslo,1200\n',
    'Zürich,New York,2.5\nNew York,Oslo,1200',
    'Flights;;\r\n;;\r\nVon;Nach;Preis\r\nZürich;New\u00A0York;2,5\r\n;;\r\nNew York;Oslo;1.200\r\n',
    'Weight\tTarget\tid\tSource\n2.5\tNew York\t1\tZürich\n1,200\tOslo\t2\tNew York\n',
    ',u,v,length_km,geometry\n0,Zürich,New York,2.5,"[[0,0],[1,1]]"\n1,New York,Oslo,1.2e3,\n',
    'from,to,cost,shape\nZürich,New York,2.5,"{""line"": [[0,0],[1,1]]}"\nNew York,Oslo,1200,\n',
    'from,to,cost\nZürich,New York,2.5\nfrom,to,cost\nNew York,Oslo,1200\n',
    'from,to,timestamp,km\nZürich,New York,7,2.5\nNew York,Oslo,8,1200\n',
    '"Zürich" "New York" 2.5\n"New York" Oslo 1200\n',
    '[["Zürich", "New York", 2.5], ["New York", "Oslo", 1200]]',
  ])('reads %j', (text) => expect(edgesRead(text)).toEqual(EDGES));

  it('runs one way unless told otherwise, and says so', () => {
    const text = 'S,A,1\nS,B,4\nA,B,2\nB,G,3';
    expect(findPath(readMap(text).map, 'G', 'S').cost).toBe(Infinity);
    expect(readMap(text).notes).toEqual([expect.stringContaining('--undirected')]);
    expect(findPath(readMap(text, { directed: false }).map, 'G', 'S').cost).toBe(6);
  });

  it('makes ids numbers only when that loses nothing', () => {
    expect(edgesRead('source,target\n1,20')).toEqual([[1, 20, 1]]);
    expect(edgesRead('source,target\n1,020')).toEqual([['1', '020', 1]]);
    expect(edgesRead('from,to\n1,9007199254740993')).toEqual([['1', '9007199254740993', 1]]);
  });

  it('takes 2 and 2.0 for one node, unless other ids are no whole numbers', () => {
    expect(findPath(readMap('from,to,cost\n1,2.0,3\n2,3.0,4').map, 1, 3).cost).toBe(7);
    expect(edgesRead('from,to\n1.0,1.1')).toEqual([['1.0', '1.1', 1]]);
  });

  it('takes no cost from a column that holds none, and reads no directions when the format is given', () => {
    const text = 'from,to,oneway,speed\na,b,0,50';
    expect(edgesRead(text)).toEqual([['a', 'b', 1]]);
    expect(readMap(text, { format: 'edges' }).notes[0]).toMatch(/"oneway" was not read/);
  });

  it.each(['BERN', 'Bern.', 'Ｂｅｒｎ'])('points out that Bern and %s are two nodes', (twin) => {
    const { map, notes } = readMap(`from,to,cost\nSion,Bern,1\n${twin},Chur,2`, { directed: true });
    expect(map.nodeCount).toBe(4);
    expect(notes).toEqual([`"Bern" and "${twin}" are different nodes. If they are one, spell them alike.`]);
  });

  it('knows a header by its cost column, even when nodes share its names', () => {
    expect(edgesRead('a,b,weight\na,b,2')).toEqual([['a', 'b', 2]]);
  });

  it('asks about a first row that may count the nodes and edges', () => {
    expectRefusal('4 3\n1 2\n2 3\n3 4', { tableAs: 'edges' }, 'ambiguous-file', /line 1: .* 4 nodes and 3 edges/);
    expect(edgesRead('from to\n4 3\n1 2\n2 3\n3 4')).toHaveLength(4);
  });

  it('skips comments, and takes bare pairs for edges when those are preferred', () => {
    expect(edgesRead('# Nodes: 3\n# FromNodeId\tToNodeId\n1\t2\n# more\n2\t3')).toEqual([
      [1, 2, 1],
      [2, 3, 1],
    ]);
    expect(edgesRead('0,1\n1,2', { tableAs: 'edges' })).toEqual([
      [0, 1, 1],
      [1, 2, 1],
    ]);
  });

  it('asks what three columns of numbers are, unless something tells', () => {
    const text = '1,2,5\n2,3,1';
    expectRefusal(text, {}, 'ambiguous-file', /--format matrix or --format edges/);
    const formatWith = (options) => readMap(text, options).format;
    const hints = [{ tableAs: 'edges' }, { format: 'edges' }, { directed: false }, { name: 'edges.csv' }];
    expect(hints.map(formatWith)).toEqual(['edges', 'edges', 'edges', 'edges']);
    expect([{ tableAs: 'matrix' }, { asCosts: true }].map(formatWith)).toEqual(['matrix', 'matrix']);
  });

  it.each([
    ['from,to,cost\n"a\nb",c,1\nc,d,-2', 'invalid-cost', /line 4, column 3: the cost is "-2"/],
    ['a,b,about 2\nb,c,4\nc,d,3', 'invalid-cost', /line 1, column 3: the cost is "about 2"/],
    ['a,b,\nb,c,4\nc,d,3', 'invalid-cost', /line 1, column 3: the cost is missing/],
    ['from,to,cost\na,,1', 'invalid-file', /line 2, column 2: a node is missing/],
    ['from,to,cost\na,b,2,5', 'invalid-file', /line 2: this row has 4 cells, but the table has 3 columns/],
    ['from,to,cost\n"a,b,1', 'invalid-file', /line 2: a quote is not closed/],
    ['from,cost\na,1\nb,2', 'invalid-file', /no header names the columns from and to/],
    ['from,to,cost\n', 'invalid-file', /no edges/],
    ['from,to,length,time\na,b,1,2', 'ambiguous-file', /"length", "time" may be the cost/],
  ])('refuses %j', (text, code, message) => expectRefusal(text, {}, code, message));
});

describe('edge lists from graph tools', () => {
  const EDGES = [
    ['a', 'b', 2],
    ['b', 'c', 3.5],
  ];
  const NETWORKX = "a b {'weight': 2}\nb c {'weight': 3.5}\n";

  it.each(Object.entries(RESAVED))('are read with %s', (_, resave) => {
    expect(edgesRead(resave(NETWORKX))).toEqual(EDGES);
    expect(edgesRead(resave('a b 2\nb c 3.5\n'))).toEqual(EDGES);
  });

  it.each([
    "a,b,{'weight': 2}\nb,c,{'weight': 3.5}",
    "# roads\na\tb\t{'length': 2, 'lanes': 4}\nb\tc\t{'lanes': 1, 'length': 3.5}",
    `a b {'name': "it's, {x}", 'old': {'weight': 7}, 'weight': np.float64(2.0)}\nb c {'at': [[1, 2]], 'weight': 3.5}`,
    'a b {"weight": 2}\nb c {"weight": 3.5}',
    '# source target weight\na b 2 # first\n#b d 1\nb c 3.5',
    'a b 2 # first\nb c 3.5',
    '3 2\na b 2\nb c 3.5',
    'from\tto\tcost\tmore\na\tb\t2\t{"weight": 8}\nb\tc\t3.5\t{"weight": 9}',
  ])('reads %j', (text) => expect(edgesRead(text)).toEqual(EDGES));

  it.each([
    ['a b\nb c', 'a', 'c', 2],
    ["a b {}\nb c {'color': 'red'}", 'a', 'c', 2],
    ["0 1 {'weight': 5}\n1 2 {}", 0, 2, 6],
    ['(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}', '(0, 0)', '(1, 1)', 2],
    ["New York,Oslo,{'weight': 4}", 'New York', 'Oslo', 4],
    ['北京 上海 2\n上海 广州 3', '北京', '广州', 5],
    ['#1 #2 4\n#2 #3 1', '#1', '#3', 5, { format: 'edges' }],
  ])('routes on %j', (text, from, to, cost, options = {}) => {
    expect(findPath(readMap(text, options).map, from, to).cost).toBe(cost);
  });

  it.each([
    ['5,3\nab cd\ns   e\nab cd', 'dat'],
    ['Level one\nS  99\n1  1G', 'text'],
    ['田田田\n田 田\n田 田\n田 田', 'text'],
  ])('are not seen in the map %j', (text, format) => expect(readMap(text).format).toBe(format));

  it.each([
    ["New York Oslo {'weight': 2}", 'ambiguous-file', /line 1: "New York Oslo" does not split into two nodes/],
    [`${NETWORKX}c d {'weight': 4`, 'invalid-file', /line 3: .* is not an edge/],
    [`${NETWORKX}c d {'weight': 'far'}`, 'invalid-cost', /line 3.*the cost is "far"/],
    ["a b {'length': 2}\nb c {}", 'invalid-cost', /line 2.*the cost is missing/],
    ["a b {'length': 2, 'time': 3}", 'ambiguous-file', /"length", "time" may be the cost/],
    ['New York Oslo 2\nOslo Rome 3\nRome Bern 4', 'invalid-file', /line 1: this row has 4 cells.*Quote/],
    ['a to b 2\nb to c 3', 'ambiguous-file', /an edge list has the columns from, to and cost/],
    ['1 2\n2 3\n3 4', 'ambiguous-file', /--format matrix or --format edges/],
    ['<?xml version="1.0"?>\n<gexf></gexf>', 'invalid-file', /saved as GEXF. Save it as GraphML/],
  ])('refuses %j', (text, code, message) => expectRefusal(text, {}, code, message));
});

describe('prepared maps', () => {
  it('are recognised under any name, and keep their movement rule', () => {
    const graph = readMap(gzipSync(prepare(Graph.fromEdges([['a', 'b', 2]])).toBuffer()), { name: 'map.txt' });
    expect([graph.format, findPath(graph.map, 'a', 'b').cost]).toEqual(['prepared', 2]);
    expect(readMap(prepare(new Grid(3, 3), { diagonal: 'always' }).toBuffer()).diagonal).toBe('always');
  });

  it('are refused by name when cut short', () => {
    const bytes = prepare(new Grid(3, 3)).toBuffer().subarray(0, -8);
    expectRefusal(bytes, { name: 'a.wayfast' }, 'invalid-file', /^a\.wayfast: /);
  });
});
