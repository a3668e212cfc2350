/** Starts instances of the WebAssembly kernel, whose source is `assembly/search.ts`. */
import { BINARY } from './binary.js';

/** The kernel's exports, whose parameters are described in its source. The build renames them wherever a dot reads one. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  allocate(bytes: number): number;
  attach(
    entries: number,
    stride: number,
    rowCount: number,
    isFourWay: boolean,
    diagonalCost: number,
    ...addressesOfTables: number[]
  ): void;
  begin(
    start: number,
    goal: number,
    avoids: boolean,
    prunesTerrain: boolean,
    searchesSinceEdit: number,
    cellCost: number,
    bucketWidth: number,
    firstPriority: number,
    maxCost: number,
    perSum: number,
    perDifference: number,
    landmarkUnit: number,
    skippedLandmark: number,
  ): void;
  watch(cell: number): boolean;
  addShortcut(left: number, right: number, top: number, bottom: number, rest: number): void;
  offer(entry: number, cell: number, cost: number, estimate: number): void;
  run(limit: number): number;
  expandedCount(): number;
  generatedCount(): number;
  routeCost(): number;
  retrace(): number;
}

/** What the kernel asks of the map. */
export type WaysOn = (cell: number, arrival: number, entry: number) => number;

/** Neither Node's types nor the language's declare it. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

const PAGE = 2 ** 16;
/** Keeps every address a small integer. */
const MOST_BYTES = 2 ** 30;

/** The build's text has the spelling of each of the 256 bytes, and then the binary in those spellings. */
function readBinary(): Uint8Array {
  const spellings = BINARY.match(/~*./g) as string[];
  return Uint8Array.from(spellings.slice(256), (spelling) => spellings.indexOf(spelling));
}

/** False once it has turned out that WebAssembly cannot be used here. */
let compiled: object | false | undefined;

/**
 * A kernel with room for this many bytes. Undefined where WebAssembly or its SIMD is missing, where a content security
 * policy forbids it, and when memory runs out. Searches then run in JavaScript.
 */
export function startKernel(bytes: number, waysOn: WaysOn): Kernel | undefined {
  if (compiled === false || bytes > MOST_BYTES) return undefined;
  try {
    compiled ??= new WebAssembly.Module(readBinary());
    // One page more holds the kernel's own small arrays.
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) + 1 });
    return new WebAssembly.Instance(compiled, { env: { memory }, search: { waysOn } }).exports;
  } catch {
    compiled ??= false;
    return undefined;
  }
}
