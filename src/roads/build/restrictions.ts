/** Follows a route through the turn restrictions, lane by lane. The paths that they apply after make up a tree. */
import type { Restriction } from './segments.js';

/** The first lanes of some restriction's path. */
export interface Approach {
  readonly length: number;
  /** The signs at its end, with the lanes that they name. */
  readonly rules: Pick<Restriction, 'kind' | 'to'>[];
  readonly longer: Map<number, Approach>;
}

const NONE: readonly Approach[] = [];

export class Restrictions {
  private readonly root: Approach = { length: 0, rules: [], longer: new Map() };

  constructor(restrictions: readonly Restriction[], lanesByArc: Int32Array) {
    for (const { kind, path, to } of restrictions) {
      const via = path.slice(1).map((arc) => lanesByArc[arc]);
      let approach = extended(this.root, lanesByArc[path[0] ^ 1] ^ 1);
      for (const lane of via) if (lane >= 0) approach = extended(approach, lane);
      approach.rules.push({ kind, to: to.map((arc) => lanesByArc[arc]) });
    }
  }

  /** The approaches that a route ends with, longest first, once it has gone on along a lane. */
  after(active: readonly Approach[], lane: number): readonly Approach[] {
    if (active.length === 0 && !this.root.longer.has(lane)) return NONE;
    return [...active, this.root].flatMap(({ longer }) => longer.get(lane) ?? []);
  }
}

function extended(approach: Approach, lane: number): Approach {
  const longer = approach.longer.get(lane) ?? { length: approach.length + 1, rules: [], longer: new Map() };
  approach.longer.set(lane, longer);
  return longer;
}

/** Two "only" signs on one approach can only mean that either turn is allowed. */
export function allowsTurn(active: readonly Approach[], lane: number): boolean {
  return active.every(({ rules }) => {
    const naming = rules.filter(({ to }) => to.includes(lane));
    return naming.length > 0 ? naming.every(({ kind }) => kind === 'only') : rules.every(({ kind }) => kind === 'no');
  });
}
