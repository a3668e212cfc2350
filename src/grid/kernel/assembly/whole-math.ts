/** What the build puts in place of `Math`. AssemblyScript's own would work in floating point. */
export const SQRT2: f64 = NativeMath.SQRT2;

export function abs(value: i32): i32 {
  return (value ^ (value >> 31)) - (value >> 31);
}

export function min(one: i32, other: i32): i32 {
  return select<i32>(one, other, one < other);
}

export function max(one: i32, other: i32): i32 {
  return select<i32>(one, other, one > other);
}

export function sign(value: i32): i32 {
  return i32(value > 0) - i32(value < 0);
}

export function imul(one: i32, other: i32): i32 {
  return one * other;
}
