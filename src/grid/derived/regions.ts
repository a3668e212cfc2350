import { firstOf } from '../map/directions.js';
import type { Shape } from '../map/shape.js';

const LEFT_AND_UP_RIGHT = 0b10000100;
/** Labelling a cell is about this many times as quick as expanding one. */
const LABELS_PER_EXPANSION = 16;

/** A union-find forest over the cells, which can be filled a part at a time while the map is being edited. */
class Labels {
  /** Whether a way between labelled cells has closed, so that one region may really be several. */
  isStale = false;
  private labelled = 0;
  /** For a root, minus the size of its region. */
  private readonly parents: Int32Array;

  constructor(
    private readonly shape: Shape,
    private readonly moves: Uint8Array,
  ) {
    this.parents = new Int32Array(moves.length);
  }

  /** Labels up to this many more cells, and says whether all are done. */
  extend(cells: number): boolean {
    const { parents, moves, shape } = this;
    const end = Math.min(this.labelled + cells, parents.length);
    // Right, down and the two diagonals below lead to later cells, which will make the link themselves.
    const towardsEarlier = shape.isPlain ? 0b11001100 : 0xff;
    for (let cell = this.labelled; cell < end; cell++) {
      let root = cell;
      parents[cell] = -1;
      // In open ground the cell to the left is already joined to the two others.
      const isInside = shape.isPlain && moves[cell] === 0xff && moves[cell - 1] === 0xff;
      for (let rest = isInside ? LEFT_AND_UP_RIGHT : moves[cell] & towardsEarlier; rest !== 0; rest &= rest - 1) {
        const neighbour = shape.neighbour(cell, firstOf(rest));
        const parent = parents[neighbour];
        if (neighbour > cell || parent === root) continue;
        if (root === cell && parent >= 0 && parents[parent] < 0) {
          // Nearly every cell just joins the region beside it.
          root = parent;
          parents[cell] = root;
          parents[root] -= 1;
        } else root = this.join(root, neighbour);
      }
    }
    this.labelled = end;
    return end === parents.length;
  }

  update(cell: number, movesBefore: number): void {
    if (cell >= this.labelled) return;
    if (movesBefore & ~this.moves[cell]) this.isStale = true;
    for (let gained = this.moves[cell] & ~movesBefore; gained !== 0; gained &= gained - 1) {
      const neighbour = this.shape.neighbour(cell, firstOf(gained));
      if (neighbour < this.labelled) this.join(cell, neighbour);
    }
  }

  rootOf(cell: number): number {
    const { parents } = this;
    let root = cell;
    while (parents[root] >= 0) root = parents[root];
    if (root !== cell) parents[cell] = root;
    return root;
  }

  sizeOf(cell: number): number {
    return -this.parents[this.rootOf(cell)];
  }

  private join(one: number, other: number): number {
    const { parents } = this;
    const oneRoot = this.rootOf(one);
    const otherRoot = this.rootOf(other);
    if (oneRoot === otherRoot) return oneRoot;
    const larger = parents[oneRoot] < parents[otherRoot] ? oneRoot : otherRoot;
    const smaller = larger === oneRoot ? otherRoot : oneRoot;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return larger;
  }
}

/**
 * Which cells are joined on foot. Only a portal leads from one region to another. Opening a way joins regions at once;
 * closing one only marks the labels as stale, because finding out what it cut off means reading the map. That is put
 * off until a search grows large enough to suggest a walled-off goal.
 */
export class Regions {
  /** How many expansions a search makes under stale labels before they are worth making again. */
  private patience: number;
  /** How many times the labels have been made again. */
  generation = 0;
  private readonly leastPatience: number;
  private labels: Labels;
  private nextLabels: Labels | undefined = undefined;

  constructor(
    private readonly shape: Shape,
    private readonly moves: Uint8Array,
  ) {
    this.labels = new Labels(shape, moves);
    this.labels.extend(moves.length);
    this.leastPatience = 128 + (moves.length >> 12);
    this.patience = this.leastPatience;
  }

  get isStale(): boolean {
    return this.labels.isStale;
  }

  regionOf(cell: number): number {
    return this.labels.rootOf(cell);
  }

  sizeOf(cell: number): number {
    return this.labels.sizeOf(cell);
  }

  update(cell: number, movesBefore: number): void {
    this.labels.update(cell, movesBefore);
    this.nextLabels?.update(cell, movesBefore);
  }

  /** A search that has grown long under stale labels spends a slice on them. Returns the expansions left until then. */
  relabelIfDue(expanded: number, slice: number): number {
    if (!this.isStale) return Infinity;
    if (expanded < this.patience) return this.patience - expanded;
    this.relabel(slice * LABELS_PER_EXPANSION);
    return Infinity;
  }

  /** Goes on making new labels for up to this many cells. They replace the old ones once they are complete. */
  relabel(cells: number): void {
    this.nextLabels ??= new Labels(this.shape, this.moves);
    if (!this.nextLabels.extend(Math.min(cells, this.moves.length))) return;
    this.labels = this.nextLabels;
    this.nextLabels = undefined;
    this.generation += 1;
    // Unless this ends a search, be slower next time: a map whose long searches succeed should seldom be read again.
    this.patience = Math.min(this.patience * 4, this.leastPatience + (this.moves.length >> 3));
  }

  /** New labels have ended a search, so be quicker to make them next time. */
  noteUseful(): void {
    this.patience = Math.max(this.leastPatience, this.patience >> 3);
  }
}
