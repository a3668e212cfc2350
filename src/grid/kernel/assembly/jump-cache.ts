/**
 * Remembers the jumps from each node while the map is not edited, since finding them is half the time of a search. A
 * cell's record leads to a chain of lists, one for each direction of arrival. A list is a header, its jumps' lengths,
 * and then their landings. When the room is used up, no more are kept.
 */
import { KEPT_JUMPS, landings, lengths, RECORD } from '../../jumps/layout.js';

@unmanaged
export class JumpList {
  /** The offset of the cell's next list, or 0. */
  next: int;
  arrival: u8;
  /** No scan began farther than this from the node's row or column. */
  farthest: u8;
  count: u16;

  @inline
  get lengths(): Float64Array {
    return changetype<Float64Array>(changetype<usize>(this) + HEADER);
  }

  @inline
  get landings(): Int32Array {
    return changetype<Int32Array>(changetype<usize>(this.lengths) + 8 * (this.count as int));
  }
}

const HEADER: int = 8;
const BYTES_PER_JUMP: int = 12;
const LAST_BASE: int = 1 << 30;

let links: usize;
let cellCount: int;
let lists: usize;
let room: int;
let used: int;
/** Added to the offsets in the records. It rises past all of them when the lists are dropped, so none need be cleared. */
let base: int = LAST_BASE;

export function attachCache(records: usize, cells: int, bytes: int): void {
  links = records + KEPT_JUMPS;
  cellCount = cells;
  lists = heap.alloc(bytes);
  room = bytes;
}

/** Called before the first search too. */
export function dropLists(): void {
  base += used;
  used = HEADER;
  if (base < LAST_BASE) return;
  for (let cell = 0; cell < cellCount; cell++) store<int>(links + cell * RECORD, 0);
  base = 0;
}

// @inline
export function keptList(cell: int, arrival: int): JumpList | null {
  let offset = load<int>(links + cell * RECORD) - base;
  while (offset > 0) {
    const list = changetype<JumpList>(lists + offset);
    if (list.arrival === arrival) return list;
    offset = list.next;
  }
  return null;
}

/** Keeps the jumps that the scanner has just listed. */
export function keepList(cell: int, arrival: int, farthest: int, count: int): void {
  const end = used + HEADER + BYTES_PER_JUMP * count;
  if (end > room) return;
  const list = changetype<JumpList>(lists + used);
  list.next = load<int>(links + cell * RECORD) - base;
  list.arrival = arrival as u8;
  list.farthest = farthest as u8;
  list.count = count as u16;
  for (let jump = 0; jump < count; jump++) {
    list.lengths[jump] = lengths[jump];
    list.landings[jump] = landings[jump];
  }
  store<int>(links + cell * RECORD, base + used);
  used = end;
}
