/** Long lists of numbers in typed arrays, which take a fraction of the memory of objects and stay off the heap. */
import { grown } from '../core/arrays.js';

export class Column<Values extends Int32Array | Float64Array> {
  length = 0;

  constructor(private store: Values) {}

  /** A view, good until the next `push`. */
  get values(): Values {
    return this.store.subarray(0, this.length) as Values;
  }

  at(index: number): number {
    return this.store[index];
  }

  push(value: number): void {
    if (this.length === this.store.length) this.store = grown(this.store, Math.ceil(this.length * 1.5) + 64);
    this.store[this.length++] = value;
  }
}

export function integers(): Column<Int32Array> {
  return new Column<Int32Array>(new Int32Array(0));
}

export function doubles(): Column<Float64Array> {
  return new Column<Float64Array>(new Float64Array(0));
}

/** In a rising list, the last index whose value is at most this one, or -1. */
export function lastAtMost(values: Int32Array | Float64Array, value: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The indexes of a list, grouped by value: those that hold `key` are `members[starts[key]]` up to the next start. */
export function groupIndexes(keys: Int32Array, keyCount: number): { starts: Int32Array; members: Int32Array } {
  const starts = new Int32Array(keyCount + 1);
  for (const key of keys) starts[key] += 1;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const members = new Int32Array(keys.length);
  for (let index = keys.length - 1; index >= 0; index--) members[--starts[keys[index]]] = index;
  return { starts, members };
}
