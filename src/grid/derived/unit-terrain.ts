import { NEVER_BUILT } from '../../core/edit-log.js';
import { DOWN, RIGHT, STEP_X, STEP_Y } from '../map/directions.js';
import { Terrain } from '../map/terrain.js';

/**
 * The map as one kind of unit meets it: each cell holds the cost of standing with its top-left corner there, at its
 * own prices. That makes every unit one cell wide, so every algorithm serves large units unchanged.
 */
export class UnitTerrain {
  readonly terrain: Terrain;
  private readonly prices: ReadonlyMap<number, number>;
  /** Whether the unit can stand astride each seam. It cannot if it is larger than the map. */
  private readonly wrapsX: boolean;
  private readonly wrapsY: boolean;
  private version = NEVER_BUILT;

  constructor(
    private readonly source: Terrain,
    private readonly size: number,
    costs: Readonly<Record<number, number>>,
  ) {
    const { shape } = source;
    this.terrain = new Terrain(shape);
    this.wrapsX = shape.wrapsX && size <= shape.width;
    this.wrapsY = shape.wrapsY && size <= shape.height;
    this.prices = new Map(Object.entries(costs).map(([cost, price]) => [+cost, price]));
  }

  sync(): void {
    const { terrain } = this;
    const { shape, edits, portals } = this.source;
    if (this.version === edits.version) return;
    const reach = this.size - 1;
    // A portal may have changed where no cost has.
    const hasPortals = portals ?? terrain.portals;
    terrain.portals = portals;
    const updated = edits.replay(this.version, (cell) => {
      const { x, y } = shape.pointOf(cell);
      this.refresh(
        x - (this.wrapsX ? reach : Math.min(x, reach)),
        y - (this.wrapsY ? reach : Math.min(y, reach)),
        x,
        y,
      );
      if (hasPortals) terrain.edits.record(cell);
    });
    if (!updated) {
      this.refresh(0, 0, shape.width - 1, shape.height - 1);
      if (hasPortals) terrain.edits.recordAll();
    }
    this.version = edits.version;
  }

  /** Works out the positions in a rectangle, a row at a time, from the highest cost in each column under the unit. */
  private refresh(left: number, top: number, right: number, bottom: number): void {
    const { source, size, terrain } = this;
    const { shape } = source;
    const width = this.wrapsX ? Infinity : shape.width;
    const height = this.wrapsY ? Infinity : shape.height;
    const columns = new Float64Array(Math.min(right + size, width) - left);
    for (let y = top; y <= bottom; y++) {
      columns.fill(y + size > height ? Infinity : 0);
      for (let x = 0; x < columns.length; x++) {
        for (let row = 0; row < size && columns[x] < Infinity; row++) {
          const cost = source.costAt(shape.wrappedCellAt(left + x, y + row));
          columns[x] = Math.max(columns[x], this.prices.get(cost) ?? cost);
        }
      }
      for (let x = left; x <= right; x++) {
        const cell = shape.wrappedCellAt(x, y);
        let cost = x + size > width ? Infinity : 0;
        for (let column = 0; column < size && cost < Infinity; column++) {
          cost = Math.max(cost, columns[x - left + column]);
        }
        const hasSides = source.thinWalls || source.barred;
        terrain.setCost(cell, hasSides && (size === 1 || cost < Infinity) && !this.copySides(cell) ? Infinity : cost);
      }
    }
  }

  /** Carries over thin walls and one-way cells. False if a thin wall runs through the unit. */
  private copySides(position: number): boolean {
    const { source, size, terrain } = this;
    const last = size - 1;
    const { x, y } = source.shape.pointOf(position);
    let barred = 0;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const cell = source.shape.wrappedCellAt(x + column, y + row);
        const walls = source.thinWalls?.[cell] ?? 0;
        if ((column < last && (walls >> RIGHT) & 1) || (row < last && (walls >> DOWN) & 1)) return false;
        for (let direction = 0; direction < 8 && (size === 1 || source.barred?.[cell]); direction++) {
          // A large unit cannot cross a thin wall without standing astride it, so only a small one needs them.
          if (size === 1 && (source.shape.edges >> direction) & 1) {
            terrain.setThinWall(cell, direction, ((walls >> direction) & 1) === 1);
          }
          const isLeading = isFarEnd(STEP_X[direction], column, last) || isFarEnd(STEP_Y[direction], row, last);
          if (isLeading) barred |= (source.barred?.[cell] ?? 0) & (1 << direction);
        }
      }
    }
    terrain.setBarred(position, barred);
    return true;
  }
}

function isFarEnd(step: number, index: number, last: number): boolean {
  return step !== 0 && index === (step > 0 ? last : 0);
}
