/** Tries indexes against the grid's own engine. It counts work and never time, so a map always gets the same index. */
import type { Engine } from '../../core/engine.js';
import type { PathResult, Point, SearchStats } from '../../core/types.js';
import type { Hierarchy } from '../../graph/hierarchy/hierarchy.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { GridEngine } from '../../grid/search/engine.js';
import type { Index } from '../preparation.js';
import { openCells } from './cell-graph.js';

export interface GridIndex extends Index<Point, PathResult> {
  /** About how many nodes the grid's own engine generates in the time that such a search takes. */
  effortOf(result: PathResult): number;
}

const TRIALS = 32;
/** What the grid's own engine spends on setting a search up, in nodes. */
const SETTING_UP = 20;
/** In the time that it takes for a node, a hierarchy reads this many arcs or unpacks this many steps. */
const READS_PER_NODE = 16;
const STEPS_PER_NODE = 2;
/** A node in a core that is searched has many arcs, and takes as long as this many. */
const EFFORT_IN_CORE = 2;

export function engineEffort({ stats }: PathResult): number {
  return SETTING_UP + stats.generated;
}

export function hierarchyEffort(
  { up, labels, core }: Hierarchy,
  { expanded, generated }: SearchStats,
  steps: number,
): number {
  if (core.landmarks) return EFFORT_IN_CORE * generated;
  const { costs, offsets } = labels ?? up;
  const reads = (expanded * (labels ? 2 : 1) * costs.length) / offsets.length;
  const pairsInCore = ((generated - expanded) / 2) ** 2;
  return (reads + pairsInCore) / READS_PER_NODE + steps / STEPS_PER_NODE;
}

export class Trials {
  /** Open cells, spread by the golden ratio. Each trial goes from one to the next. */
  private readonly points: Point[];
  private readonly plainEffort: number;

  constructor(movement: MovementCache) {
    const { shape, terrain, diagonal } = movement;
    const open = openCells(movement);
    this.points = Array.from({ length: open.length > 0 ? TRIALS + 1 : 0 }, (_, trial) =>
      shape.pointOf(open[Math.floor(((trial * 0.618034 + 0.5) % 1) * open.length)]),
    );
    this.plainEffort = this.effort(new GridEngine(terrain, { diagonal }), engineEffort);
  }

  /** About how many times as fast as the grid's own engine an index is. */
  gainOf(index: GridIndex): number {
    return this.plainEffort / this.effort(index, (result) => index.effortOf(result));
  }

  private effort(searcher: Engine<Point> | GridIndex, effortOf: (result: PathResult) => number): number {
    const { points } = this;
    let effort = 1;
    for (let trial = 1; trial < points.length; trial++) {
      const task = searcher.begin(points[trial - 1], [points[trial]], {});
      if (task?.run(Infinity)) effort += effortOf(task.result());
    }
    return effort;
  }
}
