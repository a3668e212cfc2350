import { describe, expect, it } from 'vitest';
import { findPath, Grid } from 'wayfast';
import { turningPoints } from '../../../src/grid/path/output.js';

describe('a path', () => {
  it.each(['cells', 'waypoints', 'smooth'])('of %s is made of plain objects', (output) => {
    const { path } = findPath(new Grid(5, 1), { x: 0, y: 0 }, { x: 4, y: 0 }, { output });
    expect(path).toStrictEqual((output === 'cells' ? [0, 1, 2, 3, 4] : [0, 4]).map((x) => ({ x, y: 0 })));
    for (const point of path) expect(Object.getPrototypeOf(point)).toBe(Object.prototype);
  });

  it('has no turn at a cell that comes twice in a row', () => {
    const { shape } = new Grid(5, 5).terrain;
    const [start, middle, corner, goal] = [
      shape.cellAt(0, 0),
      shape.cellAt(2, 0),
      shape.cellAt(4, 0),
      shape.cellAt(4, 3),
    ];
    expect(turningPoints(shape, [start, start, middle, middle, corner, goal, goal])).toEqual([start, corner, goal]);
  });
});
