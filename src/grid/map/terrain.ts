import { EditLog } from '../../core/edit-log.js';
import { opposite } from './directions.js';
import { Portals } from './portals.js';
import type { Shape } from './shape.js';

/** What each cell costs, what bars its sides, and its portals. Arrays that a map has no use for are never allocated. */
export class Terrain {
  /** 1 for a cell that can be stood on; 0 for a wall and for the border. */
  readonly open: Uint8Array;
  /** Undefined while no open cell has had a cost other than 1. A wall's value means nothing. */
  costs: Float64Array | undefined = undefined;
  /** For each cell, the sides that have a thin wall. */
  thinWalls: Uint8Array | undefined = undefined;
  thinWallCount = 0;
  /** For each cell, the directions of travel in which it may not be entered. */
  barred: Uint8Array | undefined = undefined;
  oneWayCount = 0;
  /** Undefined while there are none. */
  portals: Portals | undefined = undefined;
  readonly edits: EditLog;

  constructor(readonly shape: Shape) {
    this.open = new Uint8Array(shape.cellCount);
    this.edits = new EditLog(shape.cellCount);
    for (let y = 0; y < shape.height; y++) this.open.fill(1, shape.cellAt(0, y), shape.cellAt(shape.width, y));
  }

  costAt(cell: number): number {
    return this.open[cell] === 0 ? Infinity : this.costs === undefined ? 1 : this.costs[cell];
  }

  setCost(cell: number, cost: number): void {
    if (cost === this.costAt(cell)) return;
    this.open[cell] = cost < Infinity ? 1 : 0;
    if (cost < Infinity) {
      if (cost !== 1) this.costs ??= new Float64Array(this.open.length).fill(1);
      if (this.costs) this.costs[cell] = cost;
    }
    this.edits.record(cell);
  }

  setThinWall(cell: number, side: number, present: boolean): void {
    if ((((this.thinWalls?.[cell] ?? 0) >> side) & 1) === +present) return;
    const beyond = this.shape.neighbour(cell, side);
    this.thinWalls ??= new Uint8Array(this.open.length);
    this.thinWalls[cell] ^= 1 << side;
    this.thinWalls[beyond] ^= 1 << opposite(side);
    this.thinWallCount += present ? 1 : -1;
    this.edits.record(cell);
    if (this.shape.contains(this.shape.xOf(beyond), this.shape.yOf(beyond))) this.edits.record(beyond);
  }

  setBarred(cell: number, directions: number): void {
    const before = this.barred?.[cell] ?? 0;
    if (directions === before) return;
    this.barred ??= new Uint8Array(this.open.length);
    this.barred[cell] = directions;
    this.oneWayCount += Math.sign(directions) - Math.sign(before);
    this.edits.record(cell);
  }

  /** A cost of undefined removes the portal. Says whether that changed anything. */
  setPortal(from: number, to: number, cost?: number): boolean {
    const portals = this.portals ?? new Portals();
    if (portals.exits.get(from)?.get(to) === cost) return false;
    portals.set(from, to, cost);
    this.portals = portals.exits.size > 0 ? portals : undefined;
    this.edits.record(from);
    this.edits.record(to);
    return true;
  }

  /** The cells whose moves an edit of this one can change: itself, its neighbours, and those with a portal to it. */
  cellsAffectedBy(edited: number): number[] {
    return [...this.shape.blockAround(edited), ...(this.portals?.entrances.get(edited)?.keys() ?? [])];
  }

  /** Becomes a copy of another terrain of the same shape. */
  copy(other: Terrain): void {
    this.open.set(other.open);
    this.costs = other.costs?.slice();
    this.thinWalls = other.thinWalls?.slice();
    this.thinWallCount = other.thinWallCount;
    this.barred = other.barred?.slice();
    this.oneWayCount = other.oneWayCount;
    this.portals = undefined;
    for (const { from, to, cost } of other.portals?.list ?? []) this.setPortal(from, to, cost);
    this.edits.recordAll();
  }
}
