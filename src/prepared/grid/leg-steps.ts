/** Where the steps of a hierarchy of subgoals lie on the map. */
import { damagedIndex, type Hierarchy } from '../../graph/hierarchy/hierarchy.js';
import { MOST_STEPS_PER_EDGE } from '../../graph/hierarchy/unpacker.js';
import type { DirectWays } from './direct-ways.js';

const NO_LEG = -1;

/** A shortcut whose ends one leg can join is not unpacked. That saves time, and leaves the path fewer turns. */
export class LegSteps {
  /** For each step: the cell at which its leg turns, or `NO_LEG`, and then the cell at which it arrives. */
  private readonly cells: Int32Array;
  private readonly halves: Int32Array;
  private readonly firstShortcut: number;

  /** `ends` has the cell at which each step along an edge arrives. */
  constructor(
    private readonly direct: DirectWays,
    ends: Int32Array,
    { halves, edgeCount }: Hierarchy,
  ) {
    const firstShortcut = 2 * edgeCount;
    const cells = new Int32Array(2 * (firstShortcut + halves.length));
    const endOf = (step: number): number =>
      step < firstShortcut ? ends[step] : cells[2 * (halves[(step ^ 1) - firstShortcut] ^ (step & 1)) + 1];
    for (let step = 0; 2 * step < cells.length; step += 2) {
      const head = endOf(step);
      const tail = endOf(step + 1);
      const corner = this.cornerOfLeg(tail, head);
      if (corner === NO_LEG && step < firstShortcut) throw damagedIndex();
      cells[2 * step] = cells[2 * step + 2] = corner;
      cells[2 * step + 1] = head;
      cells[2 * step + 3] = tail;
    }
    this.cells = cells;
    this.halves = halves;
    this.firstShortcut = firstShortcut;
  }

  /** Adds the corners and ends of the legs of some steps to a route. It uses up `packed`, which has the last step first. */
  unpack(packed: number[], route: number[]): void {
    const { cells, halves, firstShortcut } = this;
    const longest = route.length + MOST_STEPS_PER_EDGE * firstShortcut;
    for (let top = packed.length; top > 0; ) {
      let step = packed[--top];
      while (cells[2 * step] === NO_LEG) {
        packed[top++] = halves[(step ^ 1) - firstShortcut] ^ (step & 1);
        step = halves[step - firstShortcut] ^ (step & 1);
      }
      if (route.push(cells[2 * step], cells[2 * step + 1]) > longest) throw damagedIndex();
    }
  }

  private cornerOfLeg(one: number, other: number): number {
    const { direct } = this;
    if (direct.costBetween(one, other) < Infinity) return direct.cornerBetween(one, other);
    return direct.costBetween(other, one) < Infinity ? direct.cornerBetween(other, one) : NO_LEG;
  }
}
