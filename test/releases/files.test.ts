/** Files saved by each release must open whole in every later one, and give the answers that they gave then. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as main from 'wayfast';
import * as formats from 'wayfast/formats';
import * as roads from 'wayfast/roads';
import { expectCost } from '../support/grids.js';
import { cellsOf, keyOf, Oracle } from '../support/oracle.js';
import { answersFor, isRoadFile, libraryFiles } from './answers.js';
import { RELEASES } from './releases.js';

const library = { ...main, ...formats, ...roads };

describe.each(RELEASES)('files saved by $name', ({ folder }) => {
  const recorded = JSON.parse(readFileSync(join(folder, 'answers.json'), 'utf8'));
  const files = Object.keys(recorded);
  const prepared = files.filter((file) => file.startsWith('prepared/'));
  const bytesOf = (file) => readFileSync(join(folder, file));

  it('all have recorded answers', () => {
    expect(libraryFiles(folder).sort()).toEqual(files.toSorted());
  });

  it.each(files)('%s gives the recorded answers', async (file) => {
    expect(await answersFor(library, join(folder, file))).toEqual(recorded[file]);
  });

  it.each(prepared)('%s gives them after it is saved again', async (file) => {
    const opened = isRoadFile(file) ? await roads.readRoads(bytesOf(file)) : main.loadPrepared(bytesOf(file));
    expect(await answersFor(library, file, opened.toBuffer())).toEqual(recorded[file]);
  });

  it.each(prepared.filter((file) => recorded[file].rows))('%s gives cheapest paths to every cell', (file) => {
    const opened = main.loadPrepared(bytesOf(file));
    const oracle = new Oracle(asGrid(opened.map), { diagonal: opened.diagonal });
    const finder = main.createFinder(opened);
    const cells = cellsOf(opened.map);
    for (const start of cells.filter((_, place) => place % Math.ceil(cells.length / 12) === 0)) {
      const costs = oracle.costsFrom(start);
      for (const goal of cells) {
        const { cost, path } = finder.find(start, goal);
        expectCost(cost, costs.get(keyOf(goal)) ?? Infinity);
        if (cost === Infinity) continue;
        expect([path[0], path.at(-1)]).toEqual([start, goal]);
        expectCost(oracle.pathCost(path), cost);
      }
    }
  });

  it.each(prepared.filter((file) => recorded[file].edges))('%s gives paths along its edges', (file) => {
    const opened = main.loadPrepared(bytesOf(file));
    const graph = opened.map;
    for (const from of graph.nodes()) {
      for (const to of graph.nodes()) {
        const { cost, edges } = main.findPath(opened, from, to);
        expectCost(cost, main.findPath(graph, from, to, { algorithm: 'dijkstra' }).cost);
        const alongEdges = edges.reduce((sum, edge) => sum + graph.edgeAt(edge).cost, 0);
        if (cost < Infinity) expectCost(alongEdges, cost);
      }
    }
  });
});

function asGrid(map) {
  if (!(map instanceof main.Maze)) return map;
  const grid = new main.Grid(map.width, map.height);
  for (const { x, y } of cellsOf(map)) {
    for (const side of ['right', 'down'] as const) grid.setThinWall(x, y, side, map.hasWall(x, y, side));
  }
  return grid;
}
