/** The command starts threads, which run the built library: run these tests with npm test. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { Graph } from 'wayfast';
import { RoadNetwork } from 'wayfast/roads';
import { cellEnds, nodeEnds, POSITION_ENDS } from '../../../src/cli/batch/ends.js';
import { type Ends, openQueries } from '../../../src/cli/batch/queries.js';
import { linesOf, RowSplitter } from '../../../src/cli/batch/records.js';
import { at, line, STEP } from '../../roads/maps.js';
import { scratch } from '../run.js';

const MAIN = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const LEVEL = '..#.\n.3#.\n....\n';
const CELLS = cellEnds(new Map([['door', { x: 0, y: 1 }]]));

function batch(map: [name: string, content: string | Uint8Array], queries: string, ...flags: string[]) {
  const args = [MAIN, 'batch', scratch({ [map[0]]: map[1] })(map[0]), '-', '--workers', '1', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input: queries, encoding: 'utf8' });
  return { status, lines: stdout.split('\n').slice(0, -1), stderr };
}

/** Each query's ends, or its fault. */
async function read(text: string | Uint8Array, ends: Ends = CELLS) {
  const found: unknown[] = [];
  for await (const { from, to, fault, line } of (await openQueries(scratch({ q: text })('q'), ends)).queries) {
    found.push(
      fault
        ? `${line}: ${fault.message}`
        : [from, to].flatMap((end) => (typeof end === 'object' ? Object.values(end as object) : end)),
    );
  }
  return found;
}

describe('a file of queries', () => {
  it.each([
    '0,1,2,3\n4,5,6,7',
    '\uFEFFfrom_x,from_y,to_x,to_y\r\n0,1,2,3\r\n\r\n,,,\r\n4,5,6,7\r\n',
    'sep=;\rFrom home to work, by day\r\rStart X;Start Y;Goal X;Goal Y\r0;1;2;3\r4,0;5.00;6;7\r',
    'y2\tx2\ty1\tx1\tnote\n3\t2\t1\t0\t"two\n\nlines"\n7\t6\t5\t4',
    'x0|y0|x1|y1\n0|1|2|3\nx0|y0|x1|y1\n4|5|6|7',
    '# patrols\n  0  1  2  3\n  4  5  6  7',
    ',0,1,2,3,\n,"4", "5",6 ,7,',
    'from,to\ndoor,"(2, 3)"\n"4,5",6 7',
    'from,to\nDoor,"[2; 3]"\n"4,5",6 7',
    '```csv\nid,x1,y1,x2,y2\na,0,1,2,3\nb,4,5,6,7\n```\n',
    '0.000,1E+00,2.000000,3\n4,5,6,7.000000000000000000e+00',
    '0,1;2,3\n4,5;6,7',
    '0,1 2,3\n4,5 6,7',
  ])('may be written as %j', async (text) => {
    expect(await read(text)).toEqual([
      [0, 1, 2, 3],
      [4, 5, 6, 7],
    ]);
  });

  it('gives positions by their names, with either decimal mark', async () => {
    const text = 'from_lat;from_lon;to_lat (deg);to_lng\n47,125;-9,5;47.2;9,600';
    expect(await read(text, POSITION_ENDS)).toEqual([[-9.5, 47.125, 9.6, 47.2]]);
  });

  it('gives nodes as the graph has them', async () => {
    const ends = nodeEnds(
      Graph.fromEdges([
        ['New York', 7, 1],
        ['007', 's', 1],
        ['s', 't', 1],
        [1, 2.5, 1],
      ]),
    );
    expect(await read('s,t\nNew York,7.0\n007,2.5\n1.000,s', ends)).toEqual([
      ['s', 't'],
      ['New York', 7],
      ['007', 2.5],
      expect.stringMatching(/^4: "1.000" is not a node/),
    ]);
  });

  it('has each bad row reported by its line', async () => {
    const rows = ['sx,sy,gx,gy', '0,0,1', '"0,0,1,1', '0,0,1,1', '"0,0,1,1', '0,0,1.000,1', '0,5,0,5,1,1', '2,2,3,3'];
    expect(await read(rows.join('\n'))).toEqual([
      expect.stringMatching(/^2: An empty cell is not a coordinate/),
      expect.stringMatching(/^3: A quote is not closed/),
      [0, 0, 1, 1],
      expect.stringMatching(/^5: A quote is not closed/),
      expect.stringMatching(/^6: "1.000" is not a coordinate/),
      expect.stringMatching(/^7: This row has 6 cells but the header has 4/),
      [2, 2, 3, 3],
    ]);
  });

  it('has a late row that is not UTF-8 reported, not garbled', async () => {
    const rows = await read(Buffer.from(`id,x1,y1,x2,y2\n${'a,0,0,1,1\n'.repeat(7000)}José,0,0,1,1`, 'latin1'));
    expect(rows.slice(-2)).toEqual([[0, 0, 1, 1], expect.stringMatching(/^7002: This row is not UTF-8/)]);
  });

  it('gives the same rows however its bytes arrive', async () => {
    async function* byteByByte() {
      for (const byte of Buffer.from('é,"a\r\nb"\r\nc,d\r')) yield Uint8Array.of(byte);
    }
    const splitter = new RowSplitter(',');
    const rows = [];
    for await (const lines of linesOf(byteByByte(), 'q')) rows.push(...splitter.rows(lines));
    expect([...rows, ...splitter.rows()]).toEqual([
      { line: 1, cells: ['é', 'a\nb'] },
      { line: 3, cells: ['c', 'd'] },
    ]);
  });

  it.each([
    ['', /no queries .* header from_x,from_y,to_x,to_y/],
    ['1,0,0,1,1\n2,0,0,1,1', /no queries/],
    [Buffer.from('\uFEFF0,0,1,1', 'utf16le'), /UTF-8/],
    [Buffer.from('id,x1,y1,x2,y2\nJosé,0,0,1,1\n', 'latin1'), /line 2: this is not UTF-8/],
    ['y,x,y,x\n0,1,2,3', /line 1: this header does not say which column is which/],
    ['0'.repeat(2 ** 21), /line 1: this line is past the limit/],
  ])('is refused when it has none (%#)', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

describe('wayfast batch', () => {
  it('prints a row for each query, good or bad, and keeps text from becoming a formula', () => {
    const queries = [
      '@id,sx,sy,gx,gy',
      '=1+1,0,0,3,0',
      '-4.5,0,0,2,0',
      'a;=B1,0,0,9,0',
      '\x1b[2J,0,0,=x,0',
      '"+1,2",0,0,0,1',
    ];
    const { status, lines, stderr } = batch(['level.txt', LEVEL], queries.join('\n'));
    expect(lines).toEqual([
      `"'@id",from_x,from_y,to_x,to_y,status,cost,message`,
      `"'=1+1",0,0,3,0,found,7,`,
      '-4.5,0,0,2,0,unreachable,,goal-blocked',
      expect.stringMatching(/^"a;=B1",0,0,9,0,error,,"Line 4: The goal \(9, 0\)/),
      expect.stringMatching(/^\\\w+\[2J,,,,,error,,"Line 5: ""=x"" is not a coordinate/),
      `"'+1,2",0,0,0,1,found,1,`,
    ]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^5 rows in .*, 2 found, 1 unreachable, 2 in error.\n$/),
    ]);
  });

  it("takes a finder's flags, gives paths, and exits with 0 when all are found", () => {
    const { status, lines } = batch(
      ['level.txt', LEVEL],
      'x1,y1,x2,y2,cost\n1,2,3,0,5',
      '--diagonal',
      'always',
      '--path',
    );
    expect(lines[0]).toBe('given_cost,from_x,from_y,to_x,to_y,status,cost,path,message');
    expect([status, lines[1]]).toEqual([0, `5,1,2,3,0,found,${2 + Math.SQRT2},"[[1,2],[2,2],[3,1],[3,0]]",`]);
  });

  it('prints JSON for a graph, and exits with 1 when a goal is not reached', () => {
    const { status, lines } = batch(
      ['g.csv', 'from,to,cost\na,b,2\n'],
      'from,to,trip\na,b,out\nb,a,back',
      '--json',
      '--path',
    );
    expect(status).toBe(1);
    expect(lines.map((text) => JSON.parse(text))).toMatchObject([
      { line: 2, columns: { trip: 'out' }, from: 'a', to: 'b', status: 'found', cost: 2, path: ['a', 'b'] },
      { line: 3, status: 'unreachable', cost: null },
    ]);
  });

  it('gives distances and durations on a prepared road network', () => {
    const saved = RoadNetwork.fromGeoJSON(line([at(-2, 0), at(0, 0)], { maxspeed: 36 })).toBuffer();
    const { lines } = batch(['town.wayfast', saved], '-0.001,0,0,0\n5,5,0,0');
    expect(lines[0]).toBe('from_lon,from_lat,to_lon,to_lat,status,cost,distance,duration,message');
    expect(lines[1].split(',').slice(5, 8).map(Number)).toEqual(
      [STEP / 10, STEP, STEP / 10].map((value) => expect.closeTo(value, 6)),
    );
    expect(lines[2]).toMatch(/^5,5,0,0,unreachable,,,,"The start 5,5 is more than/);
  });

  it('stops at a flag that the map cannot honour', () => {
    const onGraph = batch(['g.csv', 'from,to,cost\na,b,2\n'], 'a,b\na,b', '--output', 'smooth');
    const onRoads = batch(['a.geojson', JSON.stringify(line([at(0, 0), at(1, 0)]))], '0,0,0,0', '--turn-cost', '1');
    expect([onGraph.status, onGraph.lines.slice(1), onGraph.stderr]).toEqual([2, [], expect.stringMatching(/output/)]);
    expect([onRoads.status, onRoads.stderr]).toEqual([
      2,
      expect.stringMatching(/--turn-cost has no meaning on a road/),
    ]);
  });

  it('answers while its input is still open, and ends when its reader does', async () => {
    const child = spawn(process.execPath, [MAIN, 'batch', scratch({ 'level.txt': LEVEL })('level.txt'), '-', '--json']);
    child.stdin.on('error', () => {}).write('x1,y1,x2,y2\n0,0,3,0\n');
    expect(JSON.parse((await once(child.stdout, 'data'))[0]).cost).toBe(7);
    child.stdout.destroy();
    child.stdin.write('0,0,3,0\n'.repeat(5000));
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

it('answers the queries of a DIMACS .p2p file', () => {
  const graph = 'p sp 3 3\na 1 2 5\na 2 3 7\na 3 1 4\n';
  const { status, lines } = batch(['a.gr', graph], 'c from to\np aux sp p2p 2\nc\nq 1 3\nq\t3  1\n');
  expect([status, ...lines.slice(1)]).toEqual([
    0,
    expect.stringMatching(/1,3,found,12/),
    expect.stringMatching(/3,1,found,4/),
  ]);
});
