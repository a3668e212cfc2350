const EDITS_REMEMBERED = 16;

/** What has changed on an `AgentMap`. */
export class Edits {
  /** The cells whose moves may have changed. */
  readonly cells = new Set<number>();
  /** The cells at which a way may have opened or become cheaper. */
  readonly openings = new Set<number>();
  /** There were too many to list, so any cell may have changed. */
  isEverywhere = false;
  /** The lowest and highest of `cells`, which rule most cells out without a look-up. */
  first = Infinity;
  last = -Infinity;

  get mayOpen(): boolean {
    return this.isEverywhere || this.openings.size > 0;
  }

  add(cell: number): void {
    this.cells.add(cell);
    this.first = Math.min(this.first, cell);
    this.last = Math.max(this.last, cell);
  }

  has(cell: number): boolean {
    return this.isEverywhere || (cell >= this.first && cell <= this.last && this.cells.has(cell));
  }

  /** Whether an edited cell is among some others, and passes a test. */
  touches(others: ReadonlyMap<number, unknown>, test: (cell: number) => boolean = () => true): boolean {
    if (this.isEverywhere) return true;
    const [fewer, more] = this.cells.size < others.size ? [this.cells, others] : [others, this.cells];
    for (const cell of fewer.keys()) if (more.has(cell) && test(cell)) return true;
    return false;
  }

  include(later: Edits): void {
    for (const cell of later.cells) this.add(cell);
    for (const cell of later.openings) this.openings.add(cell);
    this.isEverywhere ||= later.isEverywhere;
  }
}

/** The latest edits to a map. */
export class EditHistory {
  /** Counts the edits. */
  version = 0;
  private readonly recent: Edits[] = [];

  add(edits: Edits): void {
    this.recent[this.version++ % EDITS_REMEMBERED] = edits;
  }

  /** Whether the edits since a version may have changed any of these cells. */
  touches(since: number, cells: ReadonlyMap<number, unknown>): boolean {
    if (this.version - since > EDITS_REMEMBERED) return true;
    for (let version = since; version < this.version; version++) {
      if (this.recent[version % EDITS_REMEMBERED].touches(cells)) return true;
    }
    return false;
  }
}
