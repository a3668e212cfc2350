/** What the build puts in place of each typed array: a bare address, which is never checked or freed. */
export type int = i32;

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
