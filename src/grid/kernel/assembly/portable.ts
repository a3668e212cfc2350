/** The kernel's `core/portable.ts`. */
export type int = i32;

export function lowestBit(bits: int): int {
  return ctz(bits);
}

export function nearestInt(value: f64): int {
  return reinterpret<i64>(value + 0x18_0000_0000_0000) as int;
}

/** What the build puts in place of each typed array: a bare address, which is never checked or freed. */
@unmanaged
@final
export class NumberArray<Stored, Value> {
  constructor(length: int) {
    // biome-ignore lint/correctness/noConstructorReturn: the address is the object.
    return changetype<NumberArray<Stored, Value>>(heap.alloc(length * sizeof<Stored>()));
  }

  @inline
  @operator('[]')
  get(index: int): Value {
    return load<Stored>(changetype<usize>(this) + index * sizeof<Stored>()) as Value;
  }

  @inline
  @operator('[]=')
  set(index: int, value: Value): void {
    store<Stored>(changetype<usize>(this) + index * sizeof<Stored>(), value);
  }
}
