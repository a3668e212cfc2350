import { BinaryHeap } from '../core/binary-heap.js';
import { Steps } from '../search/problem.js';
import type { AgentMap } from './map.js';

/** The cells that a crowd is given for each cell's worth of its units. The first few get more than their share. */
const ROOM_FOR_EACH = 0.7;
const ROOM_TO_BEGIN = 9;

const steps = new Steps();

/** A cell to which units that share an `AgentMap` have been sent, and the cells around it on which they gather. */
export class Destination<Member> {
  readonly units = new Set<Member>();
  /** How many of them have arrived. */
  arrivals = 0;
  /** The order in which a crowd fills cells: the nearest that it can walk from comes next. It grows with the crowd. */
  private readonly places = new Map<number, number>();
  private readonly queue = new BinaryHeap();
  private version = 0;

  constructor(
    readonly map: AgentMap,
    readonly cell: number,
  ) {}

  /**
   * Whether a cell is among the first `room` that a crowd would fill. This is a flood fill on the shared heap, and not
   * a `BestFirstSearch`: it has no costs, parents or goal, and each of many destinations keeps its own half done.
   */
  isWithin(cell: number, room: number): boolean {
    const { places, queue, map } = this;
    if (places.size === 0 || this.version !== map.version) {
      this.version = map.version;
      places.clear();
      queue.size = 0;
      queue.push(this.cell, 0);
    }
    while (places.size < room && queue.size > 0) {
      const filled = queue.pop();
      if (places.has(filled)) continue;
      places.set(filled, places.size);
      map.view.stepsInto(filled, steps);
      for (let step = 0; step < steps.count; step++) {
        const beside = steps.nodes[step];
        const sharesEdge = map.stepLength(beside, filled) === 1;
        if (sharesEdge && !places.has(beside)) queue.push(beside, map.shape.squaredDistance(beside, this.cell));
      }
    }
    return (places.get(cell) ?? Infinity) < room;
  }
}

/** Every destination to which some unit has been sent. */
export class Destinations<Member> {
  private readonly byCell = new Map<number, Map<AgentMap, Destination<Member>>>();

  has(map: AgentMap, cell: number): boolean {
    return this.byCell.get(cell)?.has(map) ?? false;
  }

  join(unit: Member, map: AgentMap, cell: number): Destination<Member> {
    const byMap = this.byCell.get(cell) ?? new Map<AgentMap, Destination<Member>>();
    const destination = byMap.get(map) ?? new Destination(map, cell);
    this.byCell.set(cell, byMap.set(map, destination));
    destination.units.add(unit);
    return destination;
  }

  leave(unit: Member, { units, map, cell }: Destination<Member>): void {
    units.delete(unit);
    if (units.size > 0) return;
    const byMap = this.byCell.get(cell);
    byMap?.delete(map);
    if (byMap?.size === 0) this.byCell.delete(cell);
  }

  /** Whether a cell is in the area needed by the units, of every size, that have arrived at a destination. */
  isInCrowd(cell: number, destination: Destination<Member>): boolean {
    let room = ROOM_TO_BEGIN * destination.map.size * destination.map.size;
    for (const { map, arrivals } of this.byCell.get(destination.cell)?.values() ?? []) {
      room += ROOM_FOR_EACH * map.size * map.size * arrivals;
    }
    return destination.isWithin(cell, room);
  }
}
