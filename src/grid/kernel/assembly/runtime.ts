/** The kernel's allocator. A memory is made large enough at the start and nothing is freed, so it only counts up. */
const ALIGNMENT: usize = 16;

let firstFree: usize = __heap_base;

// @global
export function __alloc(bytes: usize): usize {
  const address = (firstFree + ALIGNMENT - 1) & -ALIGNMENT;
  firstFree = address + bytes;
  return address;
}

// @global
export function __new(bytes: usize, _type: u32): usize {
  return __alloc(bytes);
}

// @global
export function __link(_parent: usize, _child: usize, _expectMultiple: bool): void {}
