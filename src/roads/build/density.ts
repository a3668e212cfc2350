/** Tells town from country by how much street there is nearby, since a map seldom says which is which. */
import { METRES_PER_DEGREE, metresBetween, RADIANS_PER_DEGREE } from '../geo.js';

const CELL_METRES = 500;
/** Streets count as nearby within this many cells, which is 2 km. */
const REACH = 4;
/** Kilometres of street in a square kilometre: at most this many in the country, and at least this many in a town. */
const COUNTRY = 8;
const TOWN = 16;
/** A map with fewer metres of street shows too little of its surroundings to tell. */
const LEAST_METRES = 20_000;
/** More than the cells round the equator, so that a row and a column make one number. */
const ROW_LENGTH = 2 ** 17;
const DEGREES_PER_CELL = CELL_METRES / METRES_PER_DEGREE;
/** Bounds the work near a pole, where cells have no width. */
const NARROWEST = 0.1;

export class StreetDensity {
  private readonly metresByCell = new Map<number, number>();
  private readonly sharesByCell = new Map<number, number>();
  private metres = 0;

  get isKnown(): boolean {
    return this.metres >= LEAST_METRES;
  }

  addStreet(fromLon: number, fromLat: number, toLon: number, toLat: number): void {
    const metres = metresBetween(fromLon, fromLat, toLon, toLat);
    const cell = cellAt((fromLon + toLon) / 2, (fromLat + toLat) / 2);
    this.metresByCell.set(cell, (this.metresByCell.get(cell) ?? 0) + metres);
    this.metres += metres;
  }

  /** From 0 in the country to 1 in a town. Ask only once all streets are added. */
  townShareAt(lon: number, lat: number): number {
    const cell = cellAt(lon, lat);
    let share = this.sharesByCell.get(cell);
    if (share === undefined) {
      share = Math.min(Math.max((this.densityAround(cell, lat) - COUNTRY) / (TOWN - COUNTRY), 0), 1);
      this.sharesByCell.set(cell, share);
    }
    return share;
  }

  private densityAround(cell: number, lat: number): number {
    // Cells are square in degrees, so they are narrower away from the equator.
    const width = Math.max(Math.cos(lat * RADIANS_PER_DEGREE), NARROWEST);
    let [metres, cells] = [0, 0];
    for (let row = -REACH; row <= REACH; row++) {
      const columns = Math.floor(Math.sqrt(REACH ** 2 - row ** 2) / width);
      for (let column = -columns; column <= columns; column++, cells++) {
        metres += this.metresByCell.get(cell + row * ROW_LENGTH + column) ?? 0;
      }
    }
    return (1000 * metres) / (cells * width * CELL_METRES ** 2);
  }
}

function cellAt(lon: number, lat: number): number {
  return Math.floor(lat / DEGREES_PER_CELL) * ROW_LENGTH + Math.floor(lon / DEGREES_PER_CELL);
}
