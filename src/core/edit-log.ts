/**
 * The cells edited lately. Whatever is derived from a map remembers the version it saw and catches up when next used,
 * so an edit costs the same however many finders and fields exist, and the map keeps none of them alive.
 */
export class EditLog {
  /** The number of edits ever made. */
  version = 0;
  private readonly ring: Int32Array;

  constructor(cellCount: number) {
    // Past about this many edits, rebuilding is quicker than updating.
    this.ring = new Int32Array(256 + (cellCount >> 6));
  }

  record(cell: number): void {
    this.ring[this.version++ % this.ring.length] = cell;
  }

  /** Makes every reader rebuild. */
  recordAll(): void {
    this.version += this.ring.length + 1;
  }

  /** Calls `update` for each cell edited since a version. With too many to recall, it calls nothing and returns false. */
  replay(since: number, update: (cell: number) => void): boolean {
    const { ring, version } = this;
    if (version - since > ring.length) return false;
    for (let edit = since; edit < version; edit++) update(ring[edit % ring.length]);
    return true;
  }
}

/** A version from which no log can be replayed. */
export const NEVER_BUILT = -(2 ** 30);
