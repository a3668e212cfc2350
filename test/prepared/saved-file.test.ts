import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createFinder, findPath, Graph, Grid, generateCave, loadPrepared, prepare, WayfastError } from 'wayfast';
import { LandmarkIndex } from '../../src/prepared/grid/landmark-index.js';
import { buildSubgoalIndex } from '../../src/prepared/grid/subgoal-index.js';
import { expectBest, expectError, lattice } from '../graph/support.js';
import { expectCost, forSeeds } from '../support/grids.js';
import { cellsOf, keyOf, Oracle } from '../support/oracle.js';
import { withIndex } from './support.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/release-1/prepared/${name}`, import.meta.url));
const FILES = ['graph-v1.wayfast', 'grid-v1.wayfast', 'terrain-v1.wayfast', 'landmarks-v1.wayfast'];

const SEARCHED = { work: Infinity, coreSize: 12, searchesCore: true, bytes: Infinity };
const BUILDS = {
  'pruned labels': buildSubgoalIndex,
  'a searched core': (movement, progress) => buildSubgoalIndex(movement, progress, SEARCHED),
  landmarks: LandmarkIndex.build,
};

/** The table of sections, read as docs/internals/wayfast-format.md describes it. */
function sectionsOf(bytes: Buffer) {
  return Array.from({ length: bytes.readUInt32LE(20) }, (_, place) => {
    const entry = 32 + 36 * place;
    const [size, offset, count] = [24, 28, 32].map((field) => bytes.readUInt32LE(entry + field));
    return { name: bytes.toString('latin1', entry, entry + 24).replace(/\0+$/, ''), entry, size, offset, count };
  });
}

function resealed(bytes: Buffer) {
  bytes.writeUInt32LE(crc32(bytes.subarray(16)), 12);
  return bytes;
}

describe('files of version 1, which every release must open', () => {
  it('a graph', () => {
    const prepared = loadPrepared(fixture('graph-v1.wayfast'));
    const graph = prepared.map;
    expect([prepared.index, graph.nodeCount, graph.edgeCount, graph.directed]).toEqual(['hierarchy', 36, 108, true]);
    expect(graph.positionOf('c2')).toEqual({ x: 2, y: 1 });
    const edges = Array.from({ length: graph.edgeCount }, (_, edge) => Object.values(graph.edgeAt(edge)));
    const sample = { nodes: graph.nodes(), edges, directed: true };
    for (const from of sample.nodes) {
      for (const to of ['a1', 'c4', 'f6']) expectBest(sample, findPath(prepared, from, to), from, [to]);
    }
    expect(findPath(prepared, 'a1', 'f6').cost).toBe(30);
  });

  it.each([
    ['grid-v1.wayfast', 'subgoals', 'no-obstacles', 1354.1707],
    ['terrain-v1.wayfast', 'hierarchy', 'never', 285],
    ['landmarks-v1.wayfast', 'landmarks', 'never', 285],
  ])('%s', (name, index, diagonal, total) => {
    const prepared = loadPrepared(fixture(name));
    expect([prepared.index, prepared.diagonal]).toEqual([index, diagonal]);
    const oracle = new Oracle(prepared.map, { diagonal });
    const start = { x: 5, y: 5 };
    const costs = oracle.costsFrom(start);
    for (const goal of cellsOf(prepared.map)) {
      const { cost, path } = findPath(prepared, start, goal);
      expectCost(cost, costs.get(keyOf(goal)) ?? Infinity);
      if (cost < Infinity) expectCost(oracle.pathCost(path), cost);
    }
    expect([...costs.values()].reduce((sum, cost) => sum + cost)).toBeCloseTo(total, 3);
  });
});

describe('a saved file', () => {
  const saved = () => Buffer.from(prepare(lattice(5).graph).toBuffer());

  it('has the documented header, and the same bytes every time', () => {
    const bytes = saved();
    expect(bytes.toString('latin1', 0, 8)).toBe('\x89WAYFAST');
    const header = [8, 12, 16].map((offset) => bytes.readUInt32LE(offset));
    expect(header).toEqual([1, crc32(bytes.subarray(16)), bytes.length]);
    expect(bytes.toString('latin1', 24, 32)).toBe('graph\0\0\0');
    expect(saved()).toEqual(bytes);
    const grid = prepare(generateCave(30, 30).map).toBuffer();
    for (const file of [new Uint8Array(bytes), grid]) expect(loadPrepared(file).toBuffer()).toEqual(file);
  });

  it('keeps ids of every kind', () => {
    const ids = ['1', 1, -2.5, '', '__proto__', 'Zürich "Hbf"\n', '\ud800', 2 ** 53];
    const graph = Graph.fromEdges(ids.slice(1).map((id, place) => [ids[place], id, 1]));
    expect(findPath(loadPrepared(prepare(graph).toBuffer()), '1', 2 ** 53).path).toEqual(ids);
  });

  it('loads from any kind of buffer, at any offset', () => {
    const bytes = saved();
    const shifted = Buffer.concat([Buffer.alloc(3), bytes]).subarray(3);
    for (const source of [shifted, new Uint8Array(bytes).buffer])
      expect(findPath(loadPrepared(source), 0, 24).cost).toBe(8);
  });

  it('is read in place from shared memory, and never written to', () => {
    const bytes = saved();
    const shared = new SharedArrayBuffer(bytes.length);
    new Uint8Array(shared).set(bytes);
    const prepared = loadPrepared(shared);
    const copied = Object.entries(prepared.sections()).filter(([, values]) => values.buffer !== shared);
    expect(copied.map(([name]) => name)).toEqual(['graph']);
    expect(findPath(prepared, 0, 24).cost).toBe(8);
    prepared.map.setCost(0, 50);
    expect(Buffer.from(shared)).toEqual(bytes);
  });

  it('is refused when cut short, lengthened or altered anywhere', () => {
    const bytes = saved();
    for (let length = 8; length < bytes.length; length += 7) {
      expectError(() => loadPrepared(bytes.subarray(0, length)), 'invalid-file', /cut short/);
    }
    expectError(() => loadPrepared(Buffer.concat([bytes, bytes])), 'invalid-file', /too long/);
    for (let place = 0; place < bytes.length; place++) {
      const altered = Buffer.from(bytes);
      altered[place] ^= 1 << (place % 8);
      expectError(() => loadPrepared(altered), 'invalid-file', place < 20 ? /./ : /checksum/);
    }
  });

  it('is refused when a landmark is farther from one cell than a step beyond its neighbour', () => {
    const bytes = Buffer.from(withIndex(new Grid(9, 9), 'never', LandmarkIndex.build).toBuffer());
    const { offset } = sectionsOf(bytes).find(({ name }) => name === 'landmarks.distances');
    const place = offset + 16 * (5 * 11 + 5);
    bytes.writeUInt16LE(bytes.readUInt16LE(place) + 1, place);
    expectError(() => loadPrepared(resealed(bytes)), 'invalid-file', /landmarks.distances/);
  });

  it('is refused when newer, or not a prepared file at all', () => {
    const newer = saved();
    newer[8] = 2;
    expectError(() => loadPrepared(newer), 'invalid-file', /version 2.*Upgrade/);
    expectError(() => loadPrepared(new Uint8Array(0)), 'invalid-file', /not a prepared/);
    expectError(() => loadPrepared('town.wayfast'), 'invalid-file', /"town.wayfast".*loadMap/);
    expectError(() => loadPrepared(fixture('roads-v1.wayfast')), 'invalid-file', /readRoads/);
  });

  it.each([...FILES, ...Object.keys(BUILDS)])(
    'forged from %s with a right checksum gives answers or a WayfastError',
    (name) => {
      const { map: cave } = generateCave(24, 24, { seed: 1 });
      const original = name in BUILDS ? withIndex(cave, 'no-obstacles', BUILDS[name]).toBuffer() : fixture(name);
      const outcomes = new Set();
      forSeeds(600, (dice) => {
        const bytes = Buffer.from(original);
        const { entry, size, offset, count } = dice.pick(sectionsOf(bytes));
        dice.times(1, dice.pick([1, 1, 30]), () => {
          const [place, other] = dice.times(2, 2, () => offset + size * dice.between(0, count - 1));
          if (dice.chance(0.03)) bytes[dice.pick([20, entry + dice.between(0, 35)])] = dice.between(0, 255);
          else if (dice.chance(0.6)) bytes.copyWithin(place, other, other + size);
          else if (size === 8) bytes.writeDoubleLE(dice.pick([0, -1, 1e308, Infinity, Number.NaN]), place);
          else bytes[place + dice.between(0, size - 1)] = dice.pick([0, 1, 57, 127, 255]);
        });
        try {
          const prepared = loadPrepared(resealed(bytes));
          const { map } = prepared;
          const node = () => (map instanceof Graph ? dice.pick(map.nodes()) : dice.place(map));
          const output = map instanceof Grid && map.layout === 'square' ? dice.pick(['cells', 'smooth']) : undefined;
          dice.times(15, 15, () => expect(createFinder(prepared).find(node(), node(), { output }).cost).not.toBeNaN());
          outcomes.add('answers');
        } catch (error) {
          if (!(error instanceof WayfastError)) throw error;
          outcomes.add(error.code);
        }
      });
      expect([...outcomes].sort()).toEqual(['answers', 'invalid-file']);
    },
  );
});
