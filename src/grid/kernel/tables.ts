/**
 * The arrays that both builds of jump search read. JavaScript always writes them, and once the map has a kernel they
 * lie in its memory. To grow, they move to a new kernel: growing a memory would detach its buffer, and after that V8
 * checks every typed array in the whole program for it.
 */
import type { Shape } from '../map/shape.js';
import { type Kernel, startKernel, type WaysOn } from './kernel.js';
import { CACHE_BYTES_PER_ENTRY, ENTRY_BYTES } from './protocol.js';

/** In the order in which the kernel takes them. `jumps/layout.ts` describes the first four. */
const EMPTY = {
  records: new Uint8Array(),
  walks: new Int32Array(),
  ways: new Uint8Array(),
  terrain: new Uint8Array(),
  /** These two are `AvoidedCells`'. */
  hidden: new Uint8Array(),
  extents: new Int32Array(),
  landmarks: new Uint16Array(),
};
type Arrays = Readonly<typeof EMPTY>;
type Lengths = Partial<Record<keyof Arrays, number>>;
const NAMES = Object.keys(EMPTY) as (keyof Arrays)[];

/** A kernel starts with an entry for every few cells, or for every many on a large map. */
const entriesFor = (cellCount: number): number => 1024 + Math.min(cellCount >> 2, 2 ** 16 + (cellCount >> 7));

/**
 * Each kernel reserves gigabytes of address space, and a browser allows about a hundred. So a map gets one only once its
 * searches times its cells come to this much, and that doubles for every few kernels that are alive.
 */
const USE_FOR_FIRST_KERNEL = 2 ** 15;
const KERNELS_PER_DOUBLING = 8;
/** Kernels are counted off only between tasks, so one long task could otherwise shut out the maps that it makes last. */
const MOST_DOUBLINGS = 9;
let kernelCount = 0;
let kernelOwners: FinalizationRegistry<void> | undefined;

export class Tables {
  /** Replaced whenever any array moves, so read it again after anything that may search or reserve. */
  arrays: Arrays = EMPTY;
  kernel: Kernel | undefined = undefined;
  /** How many searches the kernel has begun since it started or the jump table changed. */
  searchesSinceEdit = 0;
  /** Answers the kernel's questions during a search. */
  search: { waysOn: WaysOn } = { waysOn: () => 0 };
  /** The entries that the kernel is to have room for; 0 while the map is to have none. */
  private capacity = 0;
  private searches = 0;
  private overflows = 0;
  private mustMove = false;

  constructor(
    private readonly shape: Shape,
    private readonly isFourWay: boolean,
    private readonly diagonalCost: number,
  ) {}

  /** The terrain records as numbers. A cell's cost is at twice its index. */
  get terrainCosts(): Float64Array {
    const { buffer, byteOffset, length } = this.arrays.terrain;
    return new Float64Array(buffer, byteOffset, length / 8);
  }

  /** Notes a search that could run in a kernel. If the map is now to have one, the next `reserve` starts it. */
  requestKernel(): void {
    if (this.capacity > 0) return;
    const { cellCount } = this.shape;
    const doublings = Math.min(kernelCount / KERNELS_PER_DOUBLING, MOST_DOUBLINGS);
    if (++this.searches * cellCount < USE_FOR_FIRST_KERNEL * 2 ** doublings) return;
    this.setCapacity(entriesFor(cellCount));
  }

  /**
   * The kernel has run out of entries, so the next `reserve` starts a larger one. That copies every table, which one search
   * of a huge map does not repay. There the first such search is left to JavaScript, and the next gets a kernel again.
   */
  requestLargerKernel(): void {
    if (this.overflows++ < this.shape.cellCount >> 23) {
      this.kernel = undefined;
      this.capacity = 0;
      this.searches = -1;
    } else this.setCapacity(4 * this.capacity);
  }

  /** Makes each array at least this long, and says whether any had to be made. */
  reserve(lengths?: Lengths): boolean {
    const isGrowing = lengths !== undefined && NAMES.some((name) => (lengths[name] ?? 0) > this.arrays[name].length);
    if (isGrowing || this.mustMove) this.move(lengths ?? {});
    return isGrowing;
  }

  private setCapacity(entries: number): void {
    this.capacity = entries;
    this.mustMove = true;
  }

  private move(lengths: Lengths): void {
    const { arrays, capacity, shape } = this;
    const lengthOf = (name: keyof Arrays): number => Math.max(arrays[name].length, lengths[name] ?? 0);
    const bytesOf = (name: keyof Arrays): number => lengthOf(name) * arrays[name].BYTES_PER_ELEMENT;
    const bytes = NAMES.reduce((sum, name) => sum + bytesOf(name), capacity * (ENTRY_BYTES + CACHE_BYTES_PER_ENTRY));
    const kernel =
      capacity > 0 ? startKernel(bytes, (cell, arrival, entry) => this.search.waysOn(cell, arrival, entry)) : undefined;
    if (kernel && !this.kernel) {
      kernelOwners ??= new FinalizationRegistry(() => kernelCount--);
      kernelOwners.register(this);
      kernelCount += 1;
    }
    const moved = NAMES.map((name) => {
      if (!kernel && !this.kernel && lengthOf(name) === arrays[name].length) return arrays[name];
      const type = arrays[name].constructor as Uint8ArrayConstructor;
      const buffer = kernel?.memory.buffer ?? new ArrayBuffer(bytesOf(name));
      const array = new type(buffer, kernel?.allocate(bytesOf(name)), lengthOf(name));
      array.set(arrays[name]);
      return array;
    });
    const addresses = moved.map((array) => array.byteOffset);
    kernel?.attach(capacity, shape.stride, shape.rowCount, this.isFourWay, this.diagonalCost, ...addresses);
    this.arrays = Object.fromEntries(NAMES.map((name, index) => [name, moved[index]])) as Arrays;
    this.kernel = kernel;
    this.mustMove = false;
    this.searchesSinceEdit = 0;
  }
}
