/** What routes from cell to cell need from a grid and its bodies. */
import type { Steps } from '../../search/problem.js';
import type { AgentMap, Body } from '../map.js';

export interface StepMap extends AgentMap {
  /** Portals are among the moves. */
  readonly view: AgentMap['view'] & { stepsFrom(cell: number, steps: Steps): void };
  /** Infinity if no open portal leads from one to the other. */
  portalCost(from: number, to: number): number;
}

export interface SteppingBody extends Body {
  readonly map: StepMap;
  /** It enters no cell that costs more than this, except by the step that `allowStepTo` names. */
  costLimit: number;
  /** The highest cost among the cells that the last `costOfWalkingTo` did more than brush. */
  readonly highestCostCrossed: number;
  /** Lets it take the step into this cell, even a one-way step, until it leaves its own. `NO_CELL` cancels that. */
  allowStepTo(cell: number): void;
  /** The centre of a cell as this body should head for it: beyond the edge of the map, if the way crosses a seam. */
  aimX(cell: number): number;
  aimY(cell: number): number;
  /** The length of the straight walk to a cell's centre, weighted by the cells crossed; Infinity if it is not clear. */
  costOfWalkingTo(cell: number): number;
}

/** Whether the cheapest move from one cell to another is by a portal. */
export function isPortal(map: StepMap, from: number, to: number): boolean {
  const cost = map.portalCost(from, to);
  return cost < Infinity && cost < map.stepLength(from, to) * map.costAt(to);
}
