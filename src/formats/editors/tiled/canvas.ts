/** The grid that a Tiled map is drawn on, addressed in the editor's coordinates. */
import type { Point } from '../../../core/types.js';
import { Grid, type Side } from '../../../grid/index.js';
import { checkSize } from '../../../grid/map/shape.js';
import { MAX_CELLS, SIDES } from '../../../grid/names.js';
import type { Source } from '../../source.js';
import { boundsOf, crossingOf, encloses, Geometry, middleOf } from './geometry.js';
import type { Layer, TiledMap } from './schema.js';
import { chunksOf, walkTiles } from './tile-data.js';

/** Compressed layers and large shapes take little room in a file, so the work that they ask for has its own limit. */
const MAX_DRAWING = 4 * MAX_CELLS;
/** A point along an edge takes about as long as this many cells of a layer. */
const SAMPLE_WORK = 4;
const MAX_PADDING = 2 ** 22;

export class Canvas {
  readonly grid: Grid;
  readonly geometry: Geometry;
  readonly origin: Point;
  /** The corners of the part that the map covers. */
  private readonly least: Point;
  private readonly most: Point;
  private drawing = 0;

  constructor(
    private readonly source: Source,
    map: TiledMap,
    layers: readonly Layer[],
  ) {
    for (const { width, height } of layers.flatMap((layer) => chunksOf(map, layer))) {
      checkSize(width, height);
      this.spend(width * height);
    }
    const whole: [Point, Point] = [
      { x: 0, y: 0 },
      { x: map.width - 1, y: map.height - 1 },
    ];
    const [least, most] = (map.infinite && paintedPartOf(source, map, layers)) || whole;
    // Reaching back to (0, 0) keeps the editor's coordinates, unless the map lies too far from there.
    const near = { x: Math.min(least.x, 0), y: Math.min(least.y, 0) };
    const areaFrom = ({ x, y }: Point): number => (most.x - x + 1) * (most.y - y + 1);
    const origin = areaFrom(near) <= Math.min(areaFrom(least) + MAX_PADDING, MAX_CELLS) ? near : least;
    [this.least, this.most, this.origin] = [least, most, origin];
    this.geometry = new Geometry(map);
    this.grid = new Grid(most.x - origin.x + 1, most.y - origin.y + 1, { layout: this.geometry.layoutFrom(origin) });
    for (let y = origin.y; y <= most.y; y++) {
      for (let x = origin.x; x <= most.x && (x < least.x || y < least.y); x++) this.paint(x, y, Infinity);
    }
  }

  /** A wall stays one, whatever is painted over it. */
  paint(x: number, y: number, cost: number): void {
    const column = x - this.origin.x;
    const row = y - this.origin.y;
    if (this.grid.costAt(column, row) < Infinity) this.grid.setCost(column, row, cost);
  }

  /**
   * Paints the cells whose centres a shape covers. One too thin to cover any paints the cells along its edges. Where a
   * wall passes between two open centres, it also takes the nearer cell, so that no step crosses it.
   */
  paintShape(outline: readonly Point[], isClosed: boolean, cost: number): void {
    const { geometry, least, most } = this;
    const [first, last] = boundsOf(outline).map((corner) => geometry.cellAt(corner));
    const [left, right] = [Math.max(first.x - 1, least.x), Math.min(last.x + 1, most.x)];
    let coversCentre = false;
    for (let y = Math.max(first.y - 1, least.y); isClosed && y <= Math.min(last.y + 1, most.y); y++) {
      this.spend(Math.max(right - left + 1, 1) * Math.ceil(outline.length / 4));
      for (let x = left; x <= right; x++) {
        if (!encloses(outline, geometry.centreOf(x, y))) continue;
        this.paint(x, y, cost);
        coversCentre = true;
      }
    }
    if (coversCentre && cost < Infinity) return;
    // Drawn in a little, so that an edge along a cell's boundary does not spill into the next cell.
    const middle = middleOf(outline);
    const points = outline.map(({ x, y }) => ({ x: x + (middle.x - x) * 1e-6, y: y + (middle.y - y) * 1e-6 }));
    for (let index = isClosed || points.length === 1 ? 0 : 1; index < points.length; index++) {
      const edge = [points.at(index - 1) as Point, points[index]];
      if (cost === Infinity && !coversCentre && this.runsAlongRim(edge)) continue;
      for (const cell of this.cellsAlong(edge)) {
        if (coversCentre) this.sealSteps(cell, edge);
        else this.paint(cell.x, cell.y, cost);
      }
    }
  }

  /** Bars the steps into a cell from these sides, and those that were barred already. */
  closeSides(x: number, y: number, sides: readonly Side[]): void {
    const [column, row] = [x - this.origin.x, y - this.origin.y];
    const open = (this.grid.oneWayAt(column, row) ?? SIDES).filter((side) => !sides.includes(side));
    this.grid.setOneWay(column, row, open);
  }

  /** The cell of the grid at a pixel; it may be off the map. */
  cellAt(pixel: Point): Point {
    const { x, y } = this.geometry.cellAt(pixel);
    return { x: x - this.origin.x, y: y - this.origin.y };
  }

  /** A line along the map's outer edge only fences the map in. It may be drawn a little to either side. */
  private runsAlongRim(edge: readonly Point[]): boolean {
    const { geometry, least, most } = this;
    // On a staggered map, the next row or column may reach further out.
    const outermost = [
      least,
      { x: least.x + 1, y: least.y },
      { x: least.x, y: least.y + 1 },
      { x: most.x - 1, y: most.y },
      { x: most.x, y: most.y - 1 },
      most,
    ];
    const [first, last] = boundsOf(
      outermost.filter((cell) => this.covers(cell)).map(({ x, y }) => geometry.centreOf(x, y)),
    );
    return (['x', 'y'] as const).some((axis) => {
      const slack = geometry.pitch[axis] / 4;
      return (
        edge.every((end) => end[axis] < first[axis] - slack) || edge.every((end) => end[axis] > last[axis] + slack)
      );
    });
  }

  /** Those on the map. */
  private *cellsAlong([from, to]: readonly Point[]): Generator<Point> {
    const { geometry } = this;
    const [start, end] = [geometry.cellAt(from), geometry.cellAt(to)];
    const steps = 4 * (Math.abs(end.x - start.x) + Math.abs(end.y - start.y) + 1);
    this.spend(steps * SAMPLE_WORK);
    let last: Point | undefined;
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const cell = geometry.cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      if (this.covers(cell) && (cell.x !== last?.x || cell.y !== last.y)) yield cell;
      last = cell;
    }
  }

  private sealSteps(cell: Point, edge: readonly Point[]): void {
    const { geometry, grid, origin } = this;
    const isOpen = (end: Point): boolean =>
      this.covers(end) && grid.costAt(end.x - origin.x, end.y - origin.y) < Infinity;
    for (const next of isOpen(cell) ? geometry.neighboursOf(cell) : []) {
      if (!isOpen(cell) || !isOpen(next)) continue;
      const share = crossingOf(
        [cell, next].map(({ x, y }) => geometry.centreOf(x, y)),
        edge,
      );
      if (share === undefined) continue;
      const { x, y } = share <= 0.5 ? cell : next;
      this.paint(x, y, Infinity);
    }
  }

  private covers({ x, y }: Point): boolean {
    return x >= this.least.x && x <= this.most.x && y >= this.least.y && y <= this.most.y;
  }

  private spend(cells: number): void {
    this.drawing += cells;
    if (this.drawing <= MAX_DRAWING) return;
    const problem = `its layers and shapes together are past the limit of ${MAX_DRAWING} cells; a map may have ${MAX_CELLS}.`;
    throw this.source.error(`${problem} Make the map smaller, or remove some.`, {}, 'too-large');
  }
}

/** The tiles decide, and not the chunks, whose size is only a setting of the editor. */
function paintedPartOf(source: Source, map: TiledMap, layers: readonly Layer[]): [Point, Point] | undefined {
  const least = { x: Infinity, y: Infinity };
  const most = { x: -Infinity, y: -Infinity };
  for (const layer of layers) {
    walkTiles(source, map, layer, (_, x, y) => {
      least.x = Math.min(least.x, x);
      least.y = Math.min(least.y, y);
      most.x = Math.max(most.x, x);
      most.y = Math.max(most.y, y);
    });
  }
  return least.x < Infinity ? [least, most] : undefined;
}
