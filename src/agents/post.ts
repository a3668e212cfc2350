import type { ArrivingUnit } from './arrival.js';
import type { Gathering } from './gathering.js';
import { AT_CENTRE } from './map.js';
import type { Occupancy } from './occupancy.js';
import type { Walker } from './walker.js';

/** After going back this often, a unit keeps its place against others that stand. So every crowd comes to rest. */
const RETURNS_BEFORE_POSTING = 3;
/** In a range it gets a try for each of the crowd, up to this. Or it would keep a place on the rim that another has. */
const MOST_RETURNS_IN_RANGE = 30;

/** How firm a claim a unit has to its place, under one order. */
export class Post {
  /** How often it has been pushed away and gone back. */
  returns = 0;
  /** Once it has stood on its target, it takes that back from any other unit. */
  private ownsTarget = false;

  reset(): void {
    this.returns = 0;
    this.ownsTarget = false;
  }

  /** For a unit that has come to rest. Says whether it keeps its place against others that stand. */
  claim({ body, cell }: Walker, gathering: Gathering | undefined): boolean {
    const hasOwnCell = gathering?.arrivals === 1 && body.distanceTo(cell) < AT_CENTRE;
    this.ownsTarget ||= hasOwnCell && cell === gathering.centre;
    const tries = gathering?.within ? Math.min(gathering.arrivals, MOST_RETURNS_IN_RANGE) : 0;
    return hasOwnCell || this.returns >= Math.max(tries, RETURNS_BEFORE_POSTING);
  }

  /** The unit that rests on a unit's target, and beside which that one must stop. */
  hostFor<Unit extends ArrivingUnit>({ gathering, walker }: Unit, occupancy: Occupancy<Unit>): Unit | undefined {
    if (gathering?.within !== 0 || this.ownsTarget) return undefined;
    const occupant = occupancy.firstOn(gathering.centre);
    if (!occupant || occupant.gathering === gathering) return undefined;
    return walker.body.isKeptFrom(gathering.centre, occupant.walker.body) ? occupant : undefined;
  }
}
