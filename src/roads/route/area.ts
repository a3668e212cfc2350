/**
 * The area round some roads, drawn on a raster. A cell belongs to it if the nearest road is one of those, and is not far
 * off. Each reached place marks the four cells round it, so the outline, which runs between cells, never cuts one off.
 */
import { contours } from 'd3-contour';
import { METRES_PER_DEGREE, RADIANS_PER_DEGREE } from '../geo.js';

/** A straight piece of road, or a box: two longitudes and latitudes. */
export type Stroke = readonly [fromLon: number, fromLat: number, toLon: number, toLat: number];

const CELLS_ACROSS = 400;
/** In metres. */
const SMALLEST_CELL = 2;
/** How many cells the area spreads from a road. */
const SPREAD = 10;
const MARGIN = SPREAD + 3;
const [EMPTY, OUTSIDE, INSIDE] = [0, 1, 2];

export class Area {
  private readonly cells: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  /** The middle of the first cell, and a cell's size, in degrees. */
  private readonly west: number;
  private readonly south: number;
  private readonly lonStep: number;
  private readonly latStep: number;

  /** It holds all of `inner`, which must be round a part of the same roads. */
  constructor(reached: readonly Stroke[], roadsIn: (box: Stroke) => Iterable<Stroke>, inner: Area | undefined) {
    const [west, south, east, north] = boxRound(reached);
    const lonScale = inner ? inner.latStep / inner.lonStep : Math.cos(((south + north) / 2) * RADIANS_PER_DEGREE);
    const span = Math.max((east - west) * lonScale, north - south);
    this.latStep = Math.max(span / CELLS_ACROSS, SMALLEST_CELL / METRES_PER_DEGREE);
    this.lonStep = this.latStep / lonScale;
    // The inner area's own margin is of smaller cells, so twice ours holds it.
    this.west = west - 2 * MARGIN * this.lonStep;
    this.south = south - 2 * MARGIN * this.latStep;
    this.width = Math.ceil((east - west) / this.lonStep) + 4 * MARGIN;
    this.height = Math.ceil((north - south) / this.latStep) + 4 * MARGIN;
    this.cells = new Uint8Array(this.width * this.height);
    for (const stroke of roadsIn([this.west, this.south, ...this.positionOf(this.width, this.height)]))
      this.draw(stroke, OUTSIDE);
    for (const stroke of reached) this.draw(stroke, INSIDE);
    this.spread(
      [...this.cells.keys()].filter((cell) => this.cells[cell] !== EMPTY),
      SPREAD,
    );
    if (inner) this.include(inner);
    this.fillHoles();
  }

  /** The coordinates of a MultiPolygon. */
  outline(): number[][][][] {
    const { coordinates } = contours()
      .size([this.width, this.height])
      .smooth(false)
      .contour(this.cells as unknown as number[], INSIDE);
    // With north up, d3's outer rings run clockwise, and GeoJSON's run the other way. Its cells have their middles at halves.
    return coordinates.map((rings) =>
      rings.map((ring) =>
        ring
          .filter((_, index) => isCorner(ring, index))
          .map(([x, y]) => this.positionOf(x - 0.5, y - 0.5))
          .reverse(),
      ),
    );
  }

  private positionOf(x: number, y: number): [number, number] {
    return [this.west + x * this.lonStep, this.south + y * this.latStep];
  }

  private draw([fromLon, fromLat, toLon, toLat]: Stroke, value: number): void {
    const [across, up] = [toLon - fromLon, toLat - fromLat];
    const steps = Math.ceil(2 * Math.hypot(across / this.lonStep, up / this.latStep)) || 1;
    for (let step = 0; step <= steps; step++)
      this.mark(fromLon + (across * step) / steps, fromLat + (up * step) / steps, value);
  }

  private mark(lon: number, lat: number, value: number): void {
    const { cells, width, height } = this;
    const x = Math.floor((lon - this.west) / this.lonStep);
    const y = Math.floor((lat - this.south) / this.latStep);
    if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return;
    const cell = y * width + x;
    cells[cell] = cells[cell + 1] = cells[cell + width] = cells[cell + width + 1] = value;
  }

  /** Gives empty cells the value of their nearest seed. Running off one side leads into the margin of the other. */
  private spread(seeds: readonly number[], rounds: number): void {
    const { cells, width } = this;
    const sides = [1, -1, width, -width];
    let front = seeds;
    for (let round = 0; round < rounds && front.length > 0; round++) {
      const next: number[] = [];
      for (const cell of front) {
        for (const side of sides) {
          if (cells[cell + side] !== EMPTY) continue;
          cells[cell + side] = cells[cell];
          next.push(cell + side);
        }
      }
      front = next;
    }
  }

  private include(inner: Area): void {
    for (let cell = 0; cell < inner.cells.length; cell++) {
      if (inner.cells[cell] !== INSIDE) continue;
      const [lon, lat] = inner.positionOf((cell % inner.width) - 0.5, Math.floor(cell / inner.width) - 0.5);
      this.mark(lon, lat, INSIDE);
      this.mark(lon + inner.lonStep, lat, INSIDE);
      this.mark(lon, lat + inner.latStep, INSIDE);
      this.mark(lon + inner.lonStep, lat + inner.latStep, INSIDE);
    }
  }

  /** A field or a lake with reached roads all round it is no hole. */
  private fillHoles(): void {
    const { cells } = this;
    cells[0] = OUTSIDE;
    this.spread(
      [...cells.keys()].filter((cell) => cells[cell] === OUTSIDE),
      Infinity,
    );
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === EMPTY) cells[cell] = INSIDE;
  }
}

function boxRound(strokes: readonly Stroke[]): Stroke {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [fromLon, fromLat, toLon, toLat] of strokes) {
    west = Math.min(west, fromLon, toLon);
    east = Math.max(east, fromLon, toLon);
    south = Math.min(south, fromLat, toLat);
    north = Math.max(north, fromLat, toLat);
  }
  return [west, south, east, north];
}

function isCorner(ring: readonly number[][], index: number): boolean {
  const [before, [x, y], after] = [ring[index - 1], ring[index], ring[index + 1]];
  return !before || !after || (x - before[0]) * (after[1] - y) !== (y - before[1]) * (after[0] - x);
}
