/** A portal, with its ends as cells. */
export interface CellPortal {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

/** For each cell, the cells at the far ends of its portals, and what each costs. */
export type PortalEnds = Map<number, Map<number, number>>;

/** A map's portals, by entrance and by exit. */
export class Portals {
  readonly exits: PortalEnds = new Map();
  readonly entrances: PortalEnds = new Map();
  /** No portal costs more than this. */
  highestCost = 0;
  private listed: readonly CellPortal[] | undefined = undefined;

  /** The same array until a portal changes. */
  get list(): readonly CellPortal[] {
    this.listed ??= [...this.exits].flatMap(([from, exits]) => [...exits].map(([to, cost]) => ({ from, to, cost })));
    return this.listed;
  }

  /** A cost of undefined removes the portal. */
  set(from: number, to: number, cost: number | undefined): void {
    setEnd(this.exits, from, to, cost);
    setEnd(this.entrances, to, from, cost);
    this.highestCost = Math.max(this.highestCost, cost ?? 0);
    this.listed = undefined;
  }
}

function setEnd(ends: PortalEnds, near: number, far: number, cost: number | undefined): void {
  const costs = ends.get(near) ?? new Map<number, number>();
  if (cost === undefined) costs.delete(far);
  else costs.set(far, cost);
  if (costs.size > 0) ends.set(near, costs);
  else ends.delete(near);
}
