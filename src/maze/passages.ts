/** The ways of joining a rectangle of cells into a tree. A cell is `y * width + x`. */
import { meander, type Random } from './random.js';

/** How `generateMaze` carves its passages. */
export type MazeAlgorithm = 'backtracker' | 'prim' | 'kruskal' | 'wilson';

const TO_RIGHT = 1;
const TO_BELOW = 2;

/** Which neighbouring cells are joined. At first none is. */
class Passages {
  readonly cellCount: number;
  /** Filled by `listNeighbours`. */
  readonly neighbours = new Int32Array(4);
  private readonly exits: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cellCount = width * height;
    this.exits = new Uint8Array(this.cellCount);
  }

  join(cell: number, neighbour: number): void {
    this.exits[Math.min(cell, neighbour)] |= Math.abs(cell - neighbour) === this.width ? TO_BELOW : TO_RIGHT;
  }

  /** Calls `visit` for each pair of neighbours, with the left or upper cell and the side on which the other lies. */
  forEachPair(visit: (x: number, y: number, side: 'right' | 'down', isJoined: boolean) => void): void {
    const { width, height, exits } = this;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        if (x + 1 < width) visit(x, y, 'right', (exits[cell] & TO_RIGHT) !== 0);
        if (y + 1 < height) visit(x, y, 'down', (exits[cell] & TO_BELOW) !== 0);
      }
    }
  }

  /** Lists a cell's neighbours, or only those with a given mark, and returns how many there are. */
  listNeighbours(cell: number, marks?: Uint8Array, mark?: number): number {
    const { width, neighbours } = this;
    const x = cell % width;
    let count = 0;
    if (x + 1 < width && marks?.[cell + 1] === mark) neighbours[count++] = cell + 1;
    if (cell + width < this.cellCount && marks?.[cell + width] === mark) neighbours[count++] = cell + width;
    if (x > 0 && marks?.[cell - 1] === mark) neighbours[count++] = cell - 1;
    if (cell >= width && marks?.[cell - width] === mark) neighbours[count++] = cell - width;
    return count;
  }
}

const OUTSIDE = 0;
const IN_TREE = 1;
const ON_FRINGE = 2;

/** Walks at random and backs up from dead ends: long winding corridors. */
function backtracker(passages: Passages, random: Random): void {
  const marks = new Uint8Array(passages.cellCount);
  const trail = new Int32Array(passages.cellCount);
  trail[0] = random.below(passages.cellCount);
  marks[trail[0]] = IN_TREE;
  for (let top = 0; top >= 0; ) {
    const count = passages.listNeighbours(trail[top], marks, OUTSIDE);
    if (count === 0) {
      top -= 1;
      continue;
    }
    const next = passages.neighbours[random.below(count)];
    passages.join(trail[top], next);
    marks[next] = IN_TREE;
    trail[++top] = next;
  }
}

/** Grows outwards by a random cell of the fringe: many short dead ends. */
function prim(passages: Passages, random: Random): void {
  const { neighbours, cellCount } = passages;
  const marks = new Uint8Array(cellCount);
  const fringe = new Int32Array(cellCount);
  fringe[0] = random.below(cellCount);
  for (let size = 1; size > 0; ) {
    const chosen = random.below(size);
    const cell = fringe[chosen];
    fringe[chosen] = fringe[--size];
    marks[cell] = IN_TREE;
    const joinable = passages.listNeighbours(cell, marks, IN_TREE);
    if (joinable > 0) passages.join(cell, neighbours[random.below(joinable)]);
    for (let index = passages.listNeighbours(cell, marks, OUTSIDE) - 1; index >= 0; index--) {
      marks[neighbours[index]] = ON_FRINGE;
      fringe[size++] = neighbours[index];
    }
  }
}

/** Walls are dealt into rounds, each swept in order. A full shuffle misses the cache at every wall of a large maze. */
const ROUNDS = 64;

/** Takes the walls in random order, and removes each that parts two separate pieces. */
function kruskal(passages: Passages, random: Random): void {
  const { width, cellCount } = passages;
  const rounds = new Uint8Array(2 * cellCount);
  passages.forEachPair((x, y, side) => {
    rounds[2 * (y * width + x) + Number(side === 'down')] = 1 + random.below(ROUNDS);
  });
  // A cell's link towards the root of its piece. A root holds the piece's size, negated.
  const links = new Int32Array(cellCount).fill(-1);
  const rootOf = (cell: number): number => {
    let root = cell;
    while (links[root] >= 0) root = links[root];
    if (root !== cell) links[cell] = root;
    return root;
  };
  for (let round = 1; round <= ROUNDS; round++) {
    for (let wall = rounds.indexOf(round); wall >= 0; wall = rounds.indexOf(round, wall + 1)) {
      const cell = wall >> 1;
      const neighbour = cell + (wall & 1 ? width : 1);
      const one = rootOf(cell);
      const other = rootOf(neighbour);
      if (one === other) continue;
      const larger = links[one] < links[other] ? one : other;
      const smaller = one + other - larger;
      links[larger] += links[smaller];
      links[smaller] = larger;
      passages.join(cell, neighbour);
    }
  }
}

/** A random walk takes the square of a strip's length to cross it, so a longer, thinner maze starts from a spine. */
const LONGEST_WITHOUT_SPINE = 256;
const THINNEST_WITHOUT_SPINE = 16;

/** Adds random walks with their loops erased, which makes every possible maze equally likely. */
function wilson(passages: Passages, random: Random): void {
  const { width, height, cellCount, neighbours } = passages;
  const marks = new Uint8Array(cellCount);
  if (Math.max(width, height) > Math.max(LONGEST_WITHOUT_SPINE, THINNEST_WITHOUT_SPINE * Math.min(width, height))) {
    let previous = -1;
    meander(width, height, random, (x, y) => {
      if (previous >= 0) passages.join(previous, y * width + x);
      previous = y * width + x;
      marks[previous] = IN_TREE;
    });
  } else {
    marks[(height >> 1) * width + (width >> 1)] = IN_TREE;
  }
  // Keeping only the last way out of each cell is what erases the loops.
  const waysOut = new Int32Array(cellCount);
  for (let first = 0; first < cellCount; first++) {
    for (let cell = first; marks[cell] === OUTSIDE; cell = waysOut[cell]) {
      waysOut[cell] = neighbours[random.below(passages.listNeighbours(cell))];
    }
    for (let cell = first; marks[cell] === OUTSIDE; cell = waysOut[cell]) {
      marks[cell] = IN_TREE;
      passages.join(cell, waysOut[cell]);
    }
  }
}

const TREE_MAKERS = { backtracker, prim, kruskal, wilson };

/** Passages that give exactly one route between any two cells. */
export function randomTree(width: number, height: number, algorithm: MazeAlgorithm, random: Random): Passages {
  const passages = new Passages(width, height);
  TREE_MAKERS[algorithm](passages, random);
  return passages;
}
