/**
 * Landmarks (Goldberg and Harrelson, 2005). If a cell is much farther from a landmark than the goal is, the way from it
 * to the goal costs at least the difference. That makes a far better heuristic, on any map, for the grid's own engine.
 */
import type { Task } from '../../core/engine.js';
import type { PathResult, Point, QueryOptions, SearchStats } from '../../core/types.js';
import type { Progress } from '../../graph/hierarchy/hierarchy.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { QueryView } from '../../grid/derived/query-view.js';
import { CostField } from '../../grid/fields/cost-field.js';
import { Estimator } from '../../grid/search/estimator.js';
import { GoalSelector } from '../../grid/search/goal-selector.js';
import { GridQuery } from '../../grid/search/query.js';
import type { SavedFile, Sections } from '../saved-file.js';
import { type GridIndex, SETTING_UP } from './trials.js';

const LANDMARKS = 16;
/** Costs are held in whole units, and any beyond this many as this many. */
const FARTHEST = 0xffff;

/** The heuristic is consistent to within a unit, which is enough for buckets, since an exact search reopens nodes. */
const SETTINGS = {
  algorithm: 'auto',
  isConsistent: true,
  weight: 1,
  pathmax: false,
  turnCost: 0,
  landmarks: false,
  textbook: false,
} as const;

export class Landmarks implements GridIndex {
  readonly name = 'landmarks';
  private readonly count: number;

  /** `costs` holds, for each cell in turn, its cost to each landmark. */
  private constructor(
    private readonly movement: MovementCache,
    private readonly costs: Uint16Array,
    private readonly unit: number,
  ) {
    this.count = costs.length / movement.shape.cellCount;
  }

  /** Landmarks are cells that can reach `origin`, each far from those before it and, since that serves best, outlying. */
  static build(movement: MovementCache, origin: number, progress: Progress): Landmarks {
    const { cellCount } = movement.shape;
    const field = new CostField(movement, [origin]);
    field.run(Infinity);
    const toNearest = field.costs.map((cost) => (cost < Infinity ? cost : -1));
    let landmark = placeOfLargest(toNearest);
    const unit = Math.min((2 * toNearest[landmark]) / FARTHEST, Number.MAX_VALUE) || 1;
    const toFarthest = new Float64Array(cellCount);
    const costs = new Uint16Array(LANDMARKS * cellCount);
    for (let place = 0; place < LANDMARKS; place++) {
      progress((place + 1) / (LANDMARKS + 1));
      field.restart([landmark]);
      field.run(Infinity);
      for (let cell = 0; cell < cellCount; cell++) {
        const units = Math.min(field.costs[cell] / unit, FARTHEST);
        costs[cell * LANDMARKS + place] = units;
        toFarthest[cell] = Math.max(toFarthest[cell], units);
        toNearest[cell] = Math.min(toNearest[cell], field.costs[cell]);
      }
      landmark = placeOfLargest(toNearest.map((cost, cell) => cost * (toFarthest[cell] / FARTHEST) ** 3));
    }
    return new Landmarks(movement, costs, unit);
  }

  static read(movement: MovementCache, file: SavedFile): Landmarks {
    const costs = file.uint16('landmarks.costs');
    const [unit] = file.costs('landmarks.unit', 1);
    if (costs.length % movement.shape.cellCount !== 0) throw file.damaged('landmarks.costs');
    if (unit === Infinity) throw file.damaged('landmarks.unit');
    return new Landmarks(movement, costs, unit);
  }

  effortOf({ generated }: SearchStats): number {
    return SETTING_UP + 2 * generated;
  }

  sections(): Sections {
    return { 'landmarks.costs': this.costs, 'landmarks.unit': Float64Array.of(this.unit) };
  }

  begin(from: Point, goals: readonly Point[], query: QueryOptions): Task<PathResult> | undefined {
    const { movement, costs, unit, count } = this;
    const { shape, diagonal, costRange } = movement;
    if (query.trace || goals.length > 1 || (query.output === 'smooth' && !shape.isSquare)) return undefined;
    const start = shape.checkedPoint(from, 'start');
    const goal = shape.checkedPoint(goals[0], 'goal');
    const fitting = shape.isHex ? 'hex' : diagonal === 'never' ? 'manhattan' : 'octile';
    const straight = new Estimator(shape, [goal], fitting, costRange.lowest);
    const heuristic = ({ x, y }: Point): number => {
      const here = shape.cellAt(x, y) * count;
      let most = 0;
      for (let landmark = 0; landmark < count; landmark++) {
        most = Math.max(most, costs[here + landmark] - costs[goal * count + landmark]);
      }
      // Rounding down to units may have widened the difference by one.
      return Math.max((most - 1) * unit, straight.at(x, y));
    };
    const view = new QueryView(movement);
    return new GridQuery(view, { ...SETTINGS, heuristic }, new GoalSelector(view, start, [goal], query), query);
  }
}

function placeOfLargest(values: Float64Array): number {
  let largest = 0;
  for (let place = 1; place < values.length; place++) if (values[place] > values[largest]) largest = place;
  return largest;
}
