import type { AgentMap, Body } from './map.js';
import { DOORWAY_AT_HAND, Spread } from './spread.js';

/** The cells that a crowd is given for each cell's worth of its units. The first few get more than their share. */
const ROOM_FOR_EACH = 0.7;
const ROOM_TO_BEGIN = 9;
/** A crowd that has settled may lie over this many times the room in which its units arrived. */
const SETTLING = 2;

/** The cells round a gathering, as one kind of unit meets them. */
interface Area {
  version: number;
  /** Where a unit may stand if blocking units hold the centre. */
  readonly ring: ReadonlySet<number>;
  readonly goalCount: number;
  readonly byRooms: Spread;
  readonly byDistance: Spread;
}

/** A place to which units of any kind have been sent, and the room that their crowd takes up. */
export class Gathering {
  users = 0;
  /** How many of them have arrived, and how many cells those cover. */
  arrivals = 0;
  private cellsCovered = 0;
  /** Counts the units that have left after arriving. */
  departures = 0;
  private areas: WeakMap<AgentMap, Area> | undefined = undefined;

  constructor(
    readonly key: string | number,
    readonly id: number,
    readonly centre: number,
    readonly within: number,
  ) {}

  /** Counts a unit in, or with -1 out. */
  count(size: number, change: 1 | -1): void {
    this.arrivals += change;
    this.cellsCovered += change * size * size;
    if (change < 0) this.departures += 1;
  }

  /** Whether a body at the centre of its cell has arrived, with or without a crowd. */
  isGoal(body: Body): boolean {
    const { map, cell } = body;
    if (body.distanceFromCentreTo(this.centre) <= this.within) return true;
    return !map.view.isOpen(this.centre) && this.areaOn(map).ring.has(cell);
  }

  /** How many cells the crowd may take up. None, if all of it fits in range. `hostSize` is that of a unit at the centre. */
  roomOn(map: AgentMap, hostSize: number): number {
    const { within } = this;
    const needed = ROOM_FOR_EACH * this.cellsCovered;
    const widest = Math.max(map.size, hostSize);
    // Even a sliver of a wide range holds a small crowd, and its cells would take long to count.
    if (needed < (within * within) / 4) return 0;
    const { goalCount, ring } = this.areaOn(map);
    if (within >= 1 && needed < goalCount && ring.size === 0) return 0;
    return needed + (ring.size > 0 ? goalCount : ROOM_TO_BEGIN * widest * widest);
  }

  /** Whether a unit that joins the crowd may stop at this cell. */
  hasRoomAt(map: AgentMap, cell: number, room: number): boolean {
    return this.areaOn(map).byRooms.distanceOf(cell, room) < Infinity;
  }

  /** Whether a cell lies beyond a doorway, while there is still room on the near side. */
  isOutside(map: AgentMap, cell: number, room: number): boolean {
    const detour = this.areaOn(map).byRooms.distanceOf(cell, SETTLING * room) - this.depthAt(map, cell, room);
    return detour > DOORWAY_AT_HAND && !this.hasRoomAt(map, cell, room);
  }

  /** How far a cell is from a goal, on foot; Infinity if it lies outside the crowd. */
  depthAt(map: AgentMap, cell: number, room: number): number {
    return this.areaOn(map).byDistance.distanceOf(cell, SETTLING * room);
  }

  private areaOn(map: AgentMap): Area {
    this.areas ??= new WeakMap();
    let area = this.areas.get(map);
    if (area && area.version !== map.history.version) {
      const { version, byRooms, byDistance } = area;
      const isStale =
        byDistance.reached.size === 0 ||
        map.history.touches(version, byDistance.reached) ||
        map.history.touches(version, byRooms.reached);
      area.version = map.history.version;
      if (isStale) area = undefined;
    }
    area ??= this.measure(map);
    return area;
  }

  private measure(map: AgentMap): Area {
    const ring = new Set(map.cellsAroundBlockers(this.centre));
    const inRange = map.geometry.cellsWithin(this.centre, this.within).filter((cell) => map.view.isOpen(cell));
    const goals = [...new Set([...inRange, ...ring])];
    const area = {
      version: map.history.version,
      ring: goals.length > inRange.length ? ring : new Set<number>(),
      goalCount: goals.length,
      byRooms: new Spread(map, goals, { roomsFirst: true }),
      byDistance: new Spread(map, goals),
    };
    this.areas?.set(map, area);
    return area;
  }
}
