import type { Terrain } from '../map/terrain.js';

const BLOCK_BITS = 6;

/**
 * The lowest and highest cost of an open cell. They are kept for blocks of cells, blocks of blocks and so on, so that painting
 * over the last cheap cell does not mean reading the whole map again.
 */
export class CostRange {
  /** For each level, a lowest and a highest cost for each block. Empty while the terrain costs 1 throughout. */
  private levels: Float64Array[] = [];

  constructor(private readonly terrain: Terrain) {}

  get lowest(): number {
    const { levels } = this;
    return levels.length === 0 ? 1 : levels[levels.length - 1][0];
  }

  get highest(): number {
    const { levels } = this;
    return levels.length === 0 ? 1 : levels[levels.length - 1][1];
  }

  /** True also for a map that is all walls. */
  get isUniform(): boolean {
    return this.lowest >= this.highest;
  }

  rebuild(): void {
    this.levels = [];
    for (let blocks = this.terrain.costs?.length ?? 1; blocks > 1; ) {
      blocks = ((blocks - 1) >> BLOCK_BITS) + 1;
      const level = this.levels.push(new Float64Array(blocks * 2)) - 1;
      for (let block = 0; block < blocks; block++) this.summarise(level, block);
    }
  }

  update(cell: number): void {
    if (this.levels.length === 0 && this.terrain.costs) this.rebuild();
    for (let level = 0; level < this.levels.length; level++) this.summarise(level, cell >> (BLOCK_BITS * (level + 1)));
  }

  private summarise(level: number, block: number): void {
    const below = level > 0 ? this.levels[level - 1] : undefined;
    const end = Math.min((block + 1) << BLOCK_BITS, below ? below.length / 2 : this.terrain.open.length);
    let lowest = Infinity;
    let highest = 0;
    for (let part = block << BLOCK_BITS; part < end; part++) {
      const least = below ? below[2 * part] : this.terrain.costAt(part);
      if (least === Infinity) continue;
      const most = below ? below[2 * part + 1] : least;
      if (least < lowest) lowest = least;
      if (most > highest) highest = most;
    }
    this.levels[level][2 * block] = lowest;
    this.levels[level][2 * block + 1] = highest;
  }
}
