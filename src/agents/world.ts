import { Crowd } from './crowd/crowd.js';
import type { Gathering } from './gathering.js';
import type { Group, Member, Places } from './group.js';
import type { Geometry } from './map.js';
import { Planner } from './planning/planner.js';
import { Shared } from './shared.js';
import type { Pilot, Walker } from './walker.js';

/** What the units of one `createAgents` share. */
export class World<Unit extends Pilot & Member> implements Places {
  readonly crowd: Crowd<Walker<Unit>>;
  readonly planner = new Planner();
  readonly gatherings = new Shared<Gathering>();
  /** The unit that has come to rest on each cell. Others that are sent there stand beside it. */
  readonly occupants = new Map<number, Unit>();
  readonly claims = new Map<number, Member>();
  readonly displacedGroups = new Set<Group>();
  readonly followers = new Set<Unit>();
  /** The units that may have begun or ceased to block, or have moved while blocking. */
  readonly changedBlockers = new Set<Unit>();
  /** For the next report. */
  readonly arrived = new Set<Unit>();
  readonly withoutRoute = new Set<Unit>();

  constructor(readonly geometry: Geometry) {
    this.crowd = new Crowd(geometry.periodX, geometry.periodY);
  }
}
