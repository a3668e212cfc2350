/** The build renames internal members, so `dist` is held against the source that the other tests import. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import * as source from 'wayfast';
import { ALGORITHMS } from '../../src/core/names.js';
import { DIAGONAL_RULES, Dice, forSeeds } from '../support/grids.js';
import { root } from '../support/project.js';

const built = await import(pathToFileURL(join(root, 'dist/index.js')).href);

/** Everything that a seeded tour of the library gives, errors included. */
function tour(library, seed) {
  const dice = new Dice(seed);
  const { createAgents, createFinder, findPath, flowField, Graph, Grid, loadPrepared, movementRange, prepare } =
    library;
  const results = [];
  const note = (action) => {
    try {
      results.push(action());
    } catch (error) {
      if (!(error instanceof library.WayfastError)) throw error;
      results.push([error.code, error.message, error.details]);
    }
  };
  const tiles = dice.pick([
    [1, 1, 1, Infinity],
    [1, 1, 1, 1, 3, Infinity],
  ]);
  const grid = Grid.fromRows(Array(20).fill(Array(24).fill(0)), {
    cost: () => dice.pick(tiles),
    layout: dice.pick(['square', 'square', 'square', 'flat-odd']),
  });
  const diagonal = grid.layout === 'square' ? dice.pick(DIAGONAL_RULES) : 'never';
  const graph = Graph.fromEdges(
    dice.times(60, 60, () => [dice.between(0, 19), dice.between(0, 19), dice.between(1, 9)]),
  );
  const sometimes = (value) => (dice.chance(0.2) ? value : undefined);
  for (const algorithm of [...ALGORITHMS, ...Array(20).fill('auto')]) {
    const options = { algorithm, diagonal, landmarks: sometimes(true), size: sometimes(2), turnCost: sometimes(1) };
    const query = {
      closest: sometimes(true),
      avoid: sometimes([dice.point(grid)]),
      output: sometimes('smooth'),
      trace: sometimes((event) => results.push(event)),
      maxExpansions: 2000,
    };
    note(() => findPath(grid, dice.place(grid), dice.place(grid), { ...options, ...query }));
    note(() => {
      const run = createFinder(grid, options).start(dice.place(grid), [dice.place(grid), dice.place(grid)], {
        maxExpansions: 500,
      });
      for (let slice = 0; !run.advance({ expansions: 40 }); slice++)
        if (slice < 4) grid.setCost(dice.between(0, 23), 0, dice.pick(tiles));
      return run.advance();
    });
    note(() => findPath(graph, 0, 1, { algorithm }));
  }
  note(() => movementRange(grid, dice.place(grid), 5, { diagonal }));
  note(() => flowField(grid, dice.place(grid), { diagonal }).costAt(3, 3));
  for (const [map, options, ends] of [
    [grid, { diagonal }, [dice.place(grid), dice.place(grid)]],
    [graph, {}, [0, 1]],
  ]) {
    const bytes = prepare(map, options).toBuffer();
    note(() => [Buffer.from(bytes).toString('base64'), findPath(loadPrepared(bytes), ...ends)]);
  }
  note(() => {
    const agents = createAgents(grid, { budget: { expansions: 200 } });
    const units = dice.times(6, 6, () => agents.add(dice.place(grid)));
    const target = dice.place(grid);
    for (const unit of units) unit.moveTo(target);
    for (let frame = 0; frame < 60; frame++) agents.update(1 / 30);
    return units.map(({ x, y, status }) => [x, y, status]);
  });
  note(() => library.generateMaze(6, 6, { seed: 1 }).goal);
  note(() =>
    library.search({
      start: 1,
      isGoal: (state) => state === 30,
      successors: (state) => [
        [state + 1, 1],
        [state * 2, 2],
      ],
    }),
  );
  return results;
}

it('gives from dist what it gives from the source', () => {
  forSeeds(20, (dice) => {
    const seed = dice.between(0, 1e6);
    expect(tour(built, seed)).toEqual(tour(source, seed));
  });
});
