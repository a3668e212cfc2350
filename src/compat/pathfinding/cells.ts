/**
 * Which cells are walkable, held so that a copy costs nothing: copies share their rows until one is written to.
 * They share one Wayfast grid too, so what it has learnt about the map outlives each `grid.clone()`.
 */
import { MAX_CELLS } from '../../grid/names.js';
import { Grid, WayfastError } from '../../index.js';

/** A Wayfast grid, and the rows that it shows at present. */
interface Mirror {
  readonly grid: Grid;
  rows: readonly Uint8Array[];
}

/** What copies share. It gets its mirror when one of them is first searched. */
interface SharedState {
  mirror?: Mirror;
}

/** Many programs make the same grid from scratch for each search, instead of cloning it. */
let latestMirror: WeakRef<Mirror> | undefined;

export class Cells {
  /** The rows that no one else can see. Undefined while even the list of rows is shared. */
  private ownRows: Set<number> | undefined;
  private writesWhileShared = 0;

  private constructor(
    readonly width: number,
    readonly height: number,
    private rows: Uint8Array[],
    private shared: SharedState,
  ) {}

  static from(width: number, height: number, isWalkable: (x: number, y: number) => unknown): Cells {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 0)) {
      throw new WayfastError('invalid-map', `A grid cannot be ${width} x ${height}. Give two whole numbers.`);
    }
    if (Math.max(width, 1) * height > MAX_CELLS) {
      throw new WayfastError('too-large', `A grid of ${width} x ${height} is over the limit of 2^26 cells.`);
    }
    const rows = Array.from({ length: height }, (_, y) => {
      const row = new Uint8Array(width);
      for (let x = 0; x < width; x++) row[x] = isWalkable(x, y) ? 1 : 0;
      return row;
    });
    return new Cells(width, height, rows, {});
  }

  copy(): Cells {
    this.ownRows = undefined;
    return new Cells(this.width, this.height, this.rows, this.shared);
  }

  isWalkable(x: number, y: number): boolean {
    return this.rows[y][x] === 1;
  }

  setWalkable(x: number, y: number, walkable: boolean): void {
    if (this.isWalkable(x, y) === walkable) return;
    if (!this.ownRows) {
      this.rows = this.rows.slice();
      this.ownRows = new Set();
    }
    if (!this.ownRows.has(y)) {
      this.rows[y] = this.rows[y].slice();
      this.ownRows.add(y);
    }
    this.rows[y][x] = walkable ? 1 : 0;
    // Copies that have grown far apart would repaint a shared mirror at every turn.
    if (++this.writesWhileShared > this.mostDifferences) {
      this.shared = {};
      this.writesWhileShared = 0;
    }
  }

  /** These cells as a Wayfast grid, good until another copy asks for it. */
  toGrid(): Grid {
    this.shared.mirror ??= this.findMirror();
    const { mirror } = this.shared;
    this.forEachDifference(mirror, (x, y) => mirror.grid.setCost(x, y, this.isWalkable(x, y) ? 1 : Infinity));
    mirror.rows = this.rows;
    this.ownRows = undefined;
    return mirror.grid;
  }

  /** Past this many, a mirror of its own is cheaper than repainting a shared one. */
  private get mostDifferences(): number {
    return 256 + (this.width * this.height) / 64;
  }

  private findMirror(): Mirror {
    const { width, height } = this;
    const latest = latestMirror?.deref();
    if (latest?.grid.width === width && latest.grid.height === height) {
      let differences = 0;
      this.forEachDifference(latest, () => differences++);
      if (differences <= this.mostDifferences) return latest;
    }
    const mirror = { grid: new Grid(width, height), rows: new Array(height).fill(new Uint8Array(width).fill(1)) };
    latestMirror = new WeakRef(mirror);
    return mirror;
  }

  private forEachDifference(mirror: Mirror, visit: (x: number, y: number) => void): void {
    const { width, height, rows } = this;
    if (mirror.rows === rows) return;
    for (let y = 0; y < height; y++) {
      const row = rows[y];
      const shown = mirror.rows[y];
      if (row !== shown) for (let x = 0; x < width; x++) if (row[x] !== shown[x]) visit(x, y);
    }
  }
}
