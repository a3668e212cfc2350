/**
 * The kernel: jump point search to one goal, in WebAssembly. It is a second best-first loop because the shared one
 * reaches its expander and frontier through objects that WebAssembly cannot see, and a call across for each node would
 * cost more than the node. The jumps and the queue are the shared source, and it takes the same entries in the same
 * order as `BestFirstSearch` with a `JumpExpander`, so the two give the same path.
 */
import { BucketQueue } from '../../../core/bucket-queue.js';
import { JumpScanner } from '../../jumps/jump-scanner.js';
import { landings, lengths, MOST_JUMPS, RECORD, SLOT, TERRAIN_RECORD, UNKNOWN } from '../../jumps/layout.js';
import {
  CACHE_BYTES_PER_ENTRY,
  FOUND,
  LANDMARK_COUNT,
  MOST_SHORTCUTS,
  NO_ROUTE,
  OUT_OF_ROOM,
  OVER_COST,
  PAUSED,
} from '../protocol.js';
import { attachCache, dropLists, keepList, keptList } from './jump-cache.js';

/** Asks the map, which also calls `offer` with each link from the cell. At the start, `arrival` is -1. */
declare function waysOn(cell: int, arrival: int, entry: int): int;

const WATCHED_NUMBERS: int = 16;
const SHORTCUT_NUMBERS: int = 4 * MOST_SHORTCUTS;
/** Keeping jumps does not pay on a map that is edited every few searches. */
const QUIET_SEARCHES: int = 4;
const LAST_BASE: int = 1 << 30;
/** The same as `Frontier`'s. */
const CHEAPER: f64 = 1.0 - 1.0 / 0x1000_0000_0000;

// The map.
let scanner: JumpScanner = changetype<JumpScanner>(0);
let stride: int;
let rowShift: i64;
let rowFactor: i64;
let cellCount: int;
let slots: usize;
let terrain: usize;
let landmarks: usize;

// The entries, as in `Frontier`. A node is 8 times the cell plus the direction of arrival.
let queue: BucketQueue = changetype<BucketQueue>(0);
let links: Int32Array = changetype<Int32Array>(0);
let nodes: Int32Array = changetype<Int32Array>(0);
let parents: Int32Array = changetype<Int32Array>(0);
let costs: Float64Array = changetype<Float64Array>(0);
let priorities: Float64Array = changetype<Float64Array>(0);
let capacity: int;
let count: int;
/** Added to the entries in the slots. Each search's is higher, so the slots are seldom cleared. */
let base: int = LAST_BASE;

// The query.
let goal: int;
let goalX: int;
let goalY: int;
let uniformCost: f64;
let perSum: f64;
let perDifference: f64;
let landmarkUnit: f64;
let usableLandmarks: v128 = i32x4.splat(0);
/** The four sides of each of the estimator's shortcuts, and the rest of its cost. */
const shortcutSides = new Int32Array(SHORTCUT_NUMBERS);
const shortcutRests = new Float64Array(MOST_SHORTCUTS);
let shortcutCount: int;
let maxCost: f64;
let cutoff: f64;
let keepsLists: bool;
/** The x and y of each avoided cell. With too many to watch, every node counts as in line with one. */
const watched = new Int32Array(WATCHED_NUMBERS);
let watchedCount: int;
let unwatchedReach: int;
let hitMaxCost: bool;
let waiting: int;
let last: int;
let expanded: int;

export function allocate(bytes: int): usize {
  return heap.alloc(bytes);
}

export function attach(
  entries: int,
  rowLength: int,
  rowCount: int,
  isFourWay: bool,
  diagonalCost: f64,
  records: Uint8Array,
  walks: Int32Array,
  ways: Uint8Array,
  terrainRecords: Uint8Array,
  hidden: Uint8Array,
  extents: Int32Array,
  landmarkLabels: usize,
): void {
  scanner = new JumpScanner(
    rowLength,
    rowCount,
    isFourWay,
    diagonalCost,
    records,
    walks,
    ways,
    terrainRecords,
    hidden,
    extents,
  );
  stride = rowLength;
  rowShift = 30 + clz(rowCount);
  rowFactor = ((1 as i64) << rowShift) / rowLength + 1;
  cellCount = rowLength * rowCount;
  slots = changetype<usize>(records) + SLOT;
  terrain = changetype<usize>(terrainRecords);
  landmarks = landmarkLabels;
  attachCache(changetype<usize>(records), cellCount, entries * CACHE_BYTES_PER_ENTRY);
  capacity = entries;
  queue = new BucketQueue();
  links = new Int32Array(entries);
  nodes = new Int32Array(entries);
  parents = new Int32Array(entries);
  costs = changetype<Float64Array>(heap.alloc(8 * entries + 8) + 8);
  costs[-1] = Infinity;
  priorities = new Float64Array(entries);
}

/** `cellCost` is 0 on a weighted map, and `unit` is 0 without landmarks. */
export function begin(
  start: int,
  target: int,
  avoids: bool,
  prunesTerrain: bool,
  searchesSinceEdit: int,
  cellCost: f64,
  bucketWidth: f64,
  firstPriority: f64,
  ceiling: f64,
  sumWeight: f64,
  differenceWeight: f64,
  unit: f64,
  skippedLandmark: int,
): void {
  scanner.configure(avoids, prunesTerrain);
  if (searchesSinceEdit === 0) dropLists();
  keepsLists = !avoids && searchesSinceEdit >= QUIET_SEARCHES;
  watchedCount = unwatchedReach = shortcutCount = 0;
  goal = target;
  goalY = target / stride;
  goalX = target - goalY * stride;
  uniformCost = cellCost;
  perSum = sumWeight;
  perDifference = differenceWeight;
  landmarkUnit = unit;
  usableLandmarks = i16x8.ne(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(skippedLandmark as i16));
  maxCost = cutoff = ceiling;
  hitMaxCost = false;
  last = -1;
  base += count;
  if (base >= LAST_BASE) {
    for (let cell = 0; cell < cellCount; cell++) store<int>(slots + cell * RECORD, 0);
    base = 1;
  }
  waiting = expanded = 0;
  count = 1;
  queue.reset(bucketWidth, firstPriority, true);
  store<int>(slots + start * RECORD, base);
  nodes[0] = start << 3;
  parents[0] = -1;
  costs[0] = 0;
  priorities[0] = firstPriority;
}

/** Called after `begin`, with each cell that the query avoids until it returns false. */
export function watch(cell: int): bool {
  if (2 * watchedCount === WATCHED_NUMBERS) {
    unwatchedReach = cellCount;
    return false;
  }
  watched[2 * watchedCount] = cell - rowOf(cell) * stride;
  watched[2 * watchedCount++ + 1] = rowOf(cell);
  return true;
}

/** Called after `begin`. The sides do not count the map's border. */
export function addShortcut(left: int, right: int, top: int, bottom: int, rest: f64): void {
  shortcutSides[4 * shortcutCount] = left + 1;
  shortcutSides[4 * shortcutCount + 1] = right + 1;
  shortcutSides[4 * shortcutCount + 2] = top + 1;
  shortcutSides[4 * shortcutCount + 3] = bottom + 1;
  shortcutRests[shortcutCount++] = rest;
}

/** Follows a link from the entry that is being expanded. The caller gives the estimate, to spare a copy of its code. */
export function offer(entry: int, cell: int, linkCost: f64, rest: f64): void {
  const cost = costs[entry] + linkCost;
  if (count + MOST_JUMPS <= capacity && improves(cell, cost)) add(cell << 3, entry, cost, cost + rest);
}

export function run(limit: int): int {
  for (let entry = waiting; ; entry = -1) {
    if (entry < 0) entry = pop();
    if (entry < 0) break;
    if (i32(priorities[entry] > cutoff) | i32(costs[entry] > maxCost)) {
      hitMaxCost = true;
      if (queue.lowestPriority > cutoff) break;
    } else if (nodes[entry] >> 3 === goal) {
      last = entry;
      // The rest of the goal's bucket may still hold a cheaper way.
      cutoff = priorities[entry] * CHEAPER;
    } else if (expanded < limit) {
      if (count + MOST_JUMPS > capacity) return OUT_OF_ROOM;
      expanded += 1;
      expand(entry);
    } else {
      waiting = entry;
      return PAUSED;
    }
  }
  // A link may have been left out for want of room.
  if (count + MOST_JUMPS > capacity) return OUT_OF_ROOM;
  return last >= 0 ? FOUND : hitMaxCost ? OVER_COST : NO_ROUTE;
}

export function expandedCount(): int {
  return expanded;
}

export function generatedCount(): int {
  return count;
}

export function routeCost(): f64 {
  return costs[last];
}

/** Gives the route's cells from the goal back to the start, and then -1. */
export function retrace(): int {
  const entry = last;
  if (entry < 0) return -1;
  last = parents[entry];
  return nodes[entry] >> 3;
}

// @inline
function pop(): int {
  while (true) {
    const entry = queue.pop(priorities, links);
    if (entry < 0) return entry;
    if (entryOf(nodes[entry] >> 3) === entry) return entry;
  }
}

// @inline
function expand(entry: int): void {
  const from = nodes[entry] >> 3;
  const arrival = entry === 0 ? -1 : nodes[entry] & 7;
  const y = rowOf(from);
  const x = from - y * stride;
  const list = keptList(from, arrival);
  let jumpLandings = landings;
  let jumpLengths = lengths;
  let jumpCount: int;
  if (list !== null && !isInLine(x, y, list.farthest)) {
    jumpLandings = list.landings;
    jumpLengths = list.lengths;
    jumpCount = list.count;
  } else {
    let ways = arrival < 0 ? UNKNOWN : scanner.waysOn(from, arrival);
    const isKnown = ways !== UNKNOWN;
    if (!isKnown) ways = waysOn(from, arrival, entry);
    jumpCount = scanner.listJumps(from, x, y, ways);
    if (keepsLists && list === null && isKnown) keepList(from, arrival, scanner.farthest, jumpCount);
    jumpCount = scanner.listGoal(jumpCount, from, goalX - x, goalY - y, ways);
  }
  const costSoFar = costs[entry];
  for (let jump = 0; jump < jumpCount; jump++) {
    const cell = jumpLandings[jump] >> 3;
    const cost = costSoFar + jumpLengths[jump] * costOf(cell);
    if (improves(cell, cost)) add(jumpLandings[jump], entry, cost, cost + estimate(cell));
  }
}

// @inline
function improves(cell: int, cost: f64): bool {
  // One branch, not two: a cell that is new reads the Infinity that stands before the first entry.
  return cost < costs[max(entryOf(cell), -1)] * CHEAPER;
}

/** Whether the goal or an avoided cell is so near a node's row or column that it may change the node's jumps. */
// @inline
function isInLine(x: int, y: int, farthest: int): bool {
  let nearest = min(abs(goalX - x), abs(goalY - y));
  for (let index = 0; index < watchedCount; index++) {
    nearest = min(nearest, min(abs(watched[2 * index] - x), abs(watched[2 * index + 1] - y)) - 1);
  }
  return nearest <= farthest + unwatchedReach;
}

// @inline
function add(node: int, parent: int, cost: f64, priority: f64): void {
  const entry = count++;
  store<int>(slots + (node >> 3) * RECORD, base + entry);
  nodes[entry] = node;
  parents[entry] = parent;
  costs[entry] = cost;
  priorities[entry] = priority;
  queue.push(entry, priorities, links);
}

function entryOf(cell: int): int {
  return load<int>(slots + cell * RECORD) - base;
}

function rowOf(cell: int): int {
  // As exact as dividing by the stride, and quicker.
  return ((rowFactor * cell) >> rowShift) as int;
}

function costOf(cell: int): f64 {
  return uniformCost > 0 ? uniformCost : load<f64>(terrain + cell * TERRAIN_RECORD);
}

/** As `Estimator` works it out. */
// @inline
function estimate(cell: int): f64 {
  const y = rowOf(cell);
  const x = cell - y * stride;
  let least = onFoot(cell, distance(abs(x - goalX), abs(y - goalY)));
  for (let index = 0; index < shortcutCount; index++) {
    const across = max(0, max(shortcutSides[4 * index] - x, x - shortcutSides[4 * index + 1]));
    const down = max(0, max(shortcutSides[4 * index + 2] - y, y - shortcutSides[4 * index + 3]));
    least = min(least, distance(across, down) + shortcutRests[index]);
  }
  return least;
}

// @inline
function distance(across: int, down: int): f64 {
  return perSum * (across + down) + perDifference * abs(across - down);
}

/** As `Landmarks.between` works it out, with all the landmarks compared at once. */
// @inline
function onFoot(cell: int, direct: f64): f64 {
  if (landmarkUnit === 0) return direct;
  const here = v128.load(landmarks + cell * LANDMARK_COUNT * 2);
  const there = v128.load(landmarks + goal * LANDMARK_COUNT * 2);
  let gaps = v128.and(v128.or(i16x8.sub_sat_u(here, there), i16x8.sub_sat_u(there, here)), usableLandmarks);
  gaps = i16x8.max_u(gaps, i32x4.shuffle(gaps, gaps, 2, 3, 0, 1));
  gaps = i16x8.max_u(gaps, i64x2.shr_u(gaps, 32));
  gaps = i16x8.max_u(gaps, i64x2.shr_u(gaps, 16));
  const bound = landmarkUnit * (i16x8.extract_lane_u(gaps, 0) as int) + (costOf(goal) - costOf(cell)) / 2;
  return select<f64>(bound, direct, bound > direct);
}
