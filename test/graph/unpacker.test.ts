import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Hierarchy } from '../../src/graph/hierarchy/hierarchy.js';
import { Unpacker } from '../../src/graph/hierarchy/unpacker.js';
import { scaledRuns } from '../support/grids.js';

const EDGES = 40;

it('unpacks every step as splitting it does, however much room it has', () => {
  const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(picks, fc.nat(120), (picked, room) => {
      // Each shortcut is made of two earlier steps, taken either way.
      const halves = picked.flatMap((pair, shortcut) => pair.map((pick) => pick % (2 * (EDGES + shortcut))));
      const split = (step: number): number[] => {
        if (step < 2 * EDGES) return [step];
        if (step % 2 === 0) return halves.slice(step - 2 * EDGES, step - 2 * EDGES + 2).flatMap(split);
        return split(step - 1)
          .map((each) => each ^ 1)
          .reverse();
      };
      const unpacker = new Unpacker({ halves: Int32Array.from(halves), edgeCount: EDGES } as Hierarchy, room);
      const steps = [...Array(2 * EDGES + halves.length).keys()];
      const unpacked = steps.map((step) => {
        const count = unpacker.unpack([step, 1]);
        return unpacker.steps.slice(0, count).join();
      });
      expect(unpacked).toEqual(steps.map((step) => [1, ...split(step)].join()));
    }),
    { seed: 7, numRuns: scaledRuns(100) },
  );
});
