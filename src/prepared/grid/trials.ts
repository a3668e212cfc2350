/** Tries an index against the grid's own engine. It counts work and never time, so a map always gets the same index. */
import type { Engine } from '../../core/engine.js';
import type { PathResult, Point, SearchStats } from '../../core/types.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { GridEngine } from '../../grid/search/engine.js';
import type { Index } from '../preparation.js';
import { openCells } from './cell-graph.js';

export interface GridIndex extends Index<Point, PathResult> {
  /** About how many nodes the grid's own engine generates in the time that such a search takes. */
  effortOf(stats: SearchStats): number;
}

const TRIALS = 32;
/** What the grid's own engine spends on setting a search up, in nodes. */
export const SETTING_UP = 20;

export class Trials {
  /** Open cells, spread by the golden ratio. Each trial goes from one to the next. */
  private readonly cells: number[];

  constructor(private readonly movement: MovementCache) {
    const open = openCells(movement);
    const length = open.length > 0 ? TRIALS + 1 : 0;
    this.cells = Array.from({ length }, (_, trial) => open[Math.floor(((trial * 0.618034 + 0.5) % 1) * open.length)]);
  }

  /** A cell of the region in which most trials lie; undefined on a map that is all walls. */
  get typicalCell(): number | undefined {
    const { regions } = this.movement;
    const company = (cell: number): number =>
      this.cells.filter((other) => regions.regionOf(other) === regions.regionOf(cell)).length;
    return this.cells.toSorted((one, other) => company(other) - company(one))[0];
  }

  pays(index: GridIndex): boolean {
    const { terrain, diagonal } = this.movement;
    const plain = this.effort(new GridEngine(terrain, { diagonal }), (stats) => SETTING_UP + stats.generated);
    return this.effort(index, (stats) => index.effortOf(stats)) <= plain;
  }

  private effort(searcher: Engine<Point> | GridIndex, effortOf: (stats: SearchStats) => number): number {
    const points = this.cells.map((cell) => this.movement.shape.pointOf(cell));
    let effort = 0;
    for (let trial = 1; trial < points.length; trial++) {
      const task = searcher.begin(points[trial - 1], [points[trial]], {});
      if (task?.run(Infinity)) effort += effortOf(task.result().stats);
    }
    return effort;
  }
}
