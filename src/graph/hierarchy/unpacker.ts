/**
 * Turns shortcuts back into edges. Splitting one into its halves misses the cache at nearly every edge, so the highest
 * shortcuts, which make up most of any long route, are written out beforehand and only copied.
 */
import { grown } from '../../core/arrays.js';
import { damagedIndex, type Hierarchy } from './hierarchy.js';

/** Edges of no cost can make a route pass one edge several times, but only a forged file makes it this many. */
export const MOST_STEPS_PER_EDGE = 16;
/** The share of the shortcuts that may be written out. The lower ones are short. */
const HIGHEST_SHARE = 1 / 4;
const NOT_STORED = -1;

export class Unpacker {
  /** The steps along edges that were unpacked last. */
  steps = new Int32Array(256);
  private readonly halves: Int32Array;
  private readonly firstShortcut: number;
  /** Shortcuts' steps, end to end. A shortcut that is part of a longer one shares its steps. */
  private readonly stored: Int32Array;
  /** For each step from `firstHigh` on, where in `stored` it begins. It ends where the opposite step begins. */
  private readonly places: Int32Array;
  private readonly firstHigh: number;

  /** `room` is how many steps may be written out. */
  constructor({ halves, edgeCount }: Hierarchy, room: number) {
    const highCount = Math.min(Math.ceil((HIGHEST_SHARE * halves.length) / 2), room);
    this.halves = halves;
    this.firstShortcut = 2 * edgeCount;
    this.firstHigh = this.firstShortcut + halves.length - 2 * highCount;
    this.places = new Int32Array(2 * highCount).fill(NOT_STORED);
    this.stored = new Int32Array(room);
    let used = 0;
    for (let step = this.firstHigh + 2 * highCount - 2; step >= this.firstHigh && used < room; step -= 2) {
      if (this.places[step - this.firstHigh] === NOT_STORED) used = this.store(step, used);
    }
    this.stored = this.stored.slice(0, used);
  }

  /** Fills `steps` and returns their count. It uses up `packed`, which has the last step first. */
  unpack(packed: number[]): number {
    const { firstShortcut, firstHigh, places } = this;
    let count = 0;
    while (packed.length > 0) {
      const step = packed.pop() as number;
      if (step < firstShortcut) this.withRoomFor(count + 1)[count++] = step;
      else if (step < firstHigh || places[step - firstHigh] === NOT_STORED) this.split(step, packed);
      else count = this.copy(places[step - firstHigh], places[(step ^ 1) - firstHigh], count);
    }
    return count;
  }

  /** Taken backwards, a shortcut is its second half and then its first, each backwards. */
  private split(step: number, stack: number[]): void {
    const { halves, firstShortcut } = this;
    stack.push(halves[(step ^ 1) - firstShortcut] ^ (step & 1), halves[step - firstShortcut] ^ (step & 1));
  }

  private copy(from: number, to: number, countBefore: number): number {
    const { stored } = this;
    const steps = this.withRoomFor(countBefore + Math.abs(to - from));
    let count = countBefore;
    for (let place = from; place < to; place++) steps[count++] = stored[place];
    for (let place = from; place > to; place--) steps[count++] = stored[place - 1] ^ 1;
    return count;
  }

  private withRoomFor(count: number): Int32Array {
    if (2 * count > MOST_STEPS_PER_EDGE * this.firstShortcut) throw damagedIndex();
    if (count > this.steps.length) this.steps = grown(this.steps, 2 * count);
    return this.steps;
  }

  /** Writes out a shortcut from a place on, as far as there is room, and returns the next free place. */
  private store(shortcut: number, start: number): number {
    const { firstShortcut, firstHigh, places, stored } = this;
    let end = start;
    // Beneath a high shortcut's halves lie the place at which it began and its complement, to be noted once it is whole.
    const stack = [shortcut];
    while (stack.length > 0) {
      const step = stack.pop() as number;
      if (step < 0) {
        places[~step - firstHigh] = stack.pop() as number;
        places[(~step ^ 1) - firstHigh] = end;
      } else if (step >= firstShortcut) {
        if (step >= firstHigh) stack.push(end, ~step);
        this.split(step, stack);
      } else if (end < stored.length) {
        stored[end++] = step;
      } else {
        break;
      }
    }
    return end;
  }
}
