/**
 * A file that imports this is compiled twice: by TypeScript, and by AssemblyScript into the WebAssembly kernel. It marks
 * its whole numbers as `int`, and uses no closures, destructuring or plain arrays. The kernel's build inlines
 * the functions marked `// @inline`, since V8 does not inline WebAssembly.
 */
export type int = number;

/** The place of the lowest bit that is set. */
export function lowestBit(bits: int): int {
  return 31 - Math.clz32(bits & -bits);
}

/** Adding this pushes a number's fraction out of its 53 bits. */
const ROUNDER = 2 ** 52 + 2 ** 51;

/** The nearest whole number, with halves going to the even one. */
export function nearestInt(value: number): int {
  return (value + ROUNDER - ROUNDER) | 0;
}
