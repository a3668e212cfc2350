import { Blockers } from './blockers.js';
import { Crowd } from './crowd/crowd.js';
import type { Gathering } from './gathering.js';
import type { Group, Member, Places } from './group.js';
import type { Geometry } from './map.js';
import { Occupancy } from './occupancy.js';
import { Planner } from './planning/planner.js';
import { Shared } from './shared.js';
import type { UnitKind } from './unit-kind.js';
import type { Walker, WalkerOwner } from './walker.js';

/** What the units of one `createAgents` share. */
export class World<Unit extends WalkerOwner & Member> implements Places {
  readonly crowd: Crowd<Walker<Unit>>;
  readonly planner = new Planner();
  readonly gatherings = new Shared<Gathering>();
  readonly kinds = new Shared<UnitKind>();
  readonly blockers = new Blockers(this.kinds);
  readonly occupancy = new Occupancy<Unit>();
  readonly claims = new Map<number, Member>();
  readonly displacedGroups = new Set<Group>();
  readonly followers = new Set<Unit>();
  readonly gliding = new Set<Walker>();
  /** For the next report. */
  readonly arrived = new Set<Unit>();
  readonly withoutRoute = new Set<Unit>();

  constructor(readonly geometry: Geometry) {
    this.crowd = new Crowd(geometry.periodX, geometry.periodY, geometry.hasFloors);
  }
}
