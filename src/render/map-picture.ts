/** A grid or maze as a PNG or SVG: the ground, the explored cells, the walls, then the route and the portals. */
import { Maze, type Point, WayfastError } from '../index.js';
import type { Canvas, Sheet } from './canvas.js';
import { COLOURS, type Colour, mix } from './colours.js';
import { between, type CellGeometry, cellGeometry } from './geometry.js';
import { drawEnds, drawPicture, drawRoute, type PictureFormat } from './picture.js';
import { drawPortalEnd, portalEnds, portalRadius } from './portal-marks.js';
import { RasterCanvas } from './raster.js';
import { type Cells, cellsOf, costRankOn, crossingsOn, IN_OPEN, linksOf, type Scene } from './scene.js';
import { SvgCanvas } from './svg.js';

const PREFERRED_SIDE = 1200;
const LARGEST_CELL = 64;
/** Pixels a cell, from which the seams between cells are shown. */
const SMALLEST_SEAMED_CELL = 10;
const SMALLEST_MARK = 10;
const THINNEST_ROUTE = 4;
const DASH_LENGTH = 10;
const DASH_WIDTH = 3;
const DEEPEST_SHADE = 0.55;
/** Past this many cells an SVG holds the map as an image, and only the route as lines. */
const MOST_VECTOR_CELLS = 2 ** 17;
const MOST_PIXELS = 2 ** 27;

export function drawMap(scene: Scene, format: PictureFormat): Uint8Array {
  const picture = new MapPicture(scene);
  const { sheet } = picture;
  if (sheet.width * sheet.height > MOST_PIXELS) {
    const problem = `A picture of ${sheet.width} x ${sheet.height} is past the limit of ${MOST_PIXELS} pixels.`;
    throw new WayfastError('too-large', `${problem} Draw a smaller map.`);
  }
  if (format === 'png' || scene.map.width * scene.map.height <= MOST_VECTOR_CELLS) {
    return drawPicture(format, sheet, (canvas) => {
      picture.drawGround(canvas);
      picture.drawSolution(canvas);
    });
  }
  const ground = new RasterCanvas(sheet);
  picture.drawGround(ground);
  const svg = new SvgCanvas(sheet);
  svg.image(ground.toPng());
  picture.drawSolution(svg);
  return svg.toSvg();
}

class MapPicture {
  readonly sheet: Sheet;
  private readonly cells: Cells;
  private readonly geometry: CellGeometry;
  private readonly isMaze: boolean;
  /** Pixels to a unit of the geometry. */
  private readonly scale: number;
  private readonly margin: number;

  constructor(private readonly scene: Scene) {
    this.cells = cellsOf(scene.map);
    this.geometry = cellGeometry(this.cells);
    this.isMaze = scene.map instanceof Maze;
    const { width, height } = this.geometry;
    // Thin walls need a pixel of their own, and slanted edges a few more.
    const needed = this.isMaze ? 2 : this.cells.layout === 'square' ? 1 : 3;
    const preferred = Math.min(Math.floor(PREFERRED_SIDE / Math.max(width, height)), LARGEST_CELL);
    this.scale = Math.max(preferred, needed);
    this.margin = scene.backdrop ? 0 : Math.max(Math.round(this.scale / 3), SMALLEST_MARK + 1);
    this.sheet = {
      width: Math.ceil(width * this.scale) + 2 * this.margin,
      height: Math.ceil(height * this.scale) + 2 * this.margin,
      background: COLOURS.paper,
      title: scene.title,
    };
  }

  drawGround(canvas: Canvas): void {
    const colourAt = this.colouring();
    if (this.cells.layout === 'square') this.drawSquares(canvas, colourAt);
    else this.drawTiles(canvas, colourAt);
    if (this.isMaze || this.scale >= SMALLEST_SEAMED_CELL) this.drawThinWalls(canvas);
  }

  drawSolution(canvas: Canvas): void {
    const { scale } = this;
    const { map, start, goals = [], path = [], portals, others = [], size = 1 } = this.scene;
    const crossings = crossingsOn(map);
    // Behind a maze's walls of one pixel, the room left in a cell is off centre.
    const offset = ((size - 1) * scale) / 2 + (this.isMaze ? (this.wallThickness % 2) / 2 : 0);
    const placed = (place: Point): Point => {
      const { x, y } = this.onPage(place);
      return { x: x + offset, y: y + offset };
    };
    const middleOf = ({ x, y }: Point): Point => placed(this.geometry.centre(x, y));
    // On open ground a route may be wider than its cells; in a maze it would hide the walls.
    const thinnest = Math.min(this.isMaze ? scale / 2 : this.scene.backdrop ? scale : Infinity, THINNEST_ROUTE);
    for (const edge of crossings.seams()) this.drawSeam(canvas, edge);
    const draw = (lines: readonly Point[][], colour: Colour): void => {
      for (const line of lines) {
        drawRoute(canvas, withoutStraights(line.map(placed)), Math.max(scale * 0.2, thinnest), colour);
      }
    };
    for (const other of others) draw(crossings.linesOf(other.path, other.portals), COLOURS.otherPath);
    draw(crossings.linesOf(path, portals), COLOURS.path);
    const ends = portalEnds(linksOf(map).portals);
    const radius = portalRadius(scale, ends.length);
    for (const end of ends) drawPortalEnd(canvas, end, this.onPage(this.geometry.centre(end.x, end.y)), radius);
    drawEnds(canvas, start && middleOf(start), goals.map(middleOf), Math.max(scale * 0.36, SMALLEST_MARK));
  }

  private drawSeam(canvas: Canvas, edge: readonly Point[]): void {
    const [from, to] = edge.map((end) => this.onPage(end));
    const parts = 2 * Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / DASH_LENGTH / 2) + 1;
    for (let part = 0; part < parts; part += 2) {
      const dash = [part, part + 1].map((end) => between(from, to, end / parts));
      canvas.line(dash, COLOURS.portal, DASH_WIDTH);
    }
  }

  private get wallThickness(): number {
    return Math.max(Math.round(this.scale / 10), this.scale > 6 ? 2 : 1);
  }

  private onPage({ x, y }: Point): Point {
    return { x: this.margin + x * this.scale, y: this.margin + y * this.scale };
  }

  private colouring(): (x: number, y: number) => Colour {
    const { cells } = this;
    const { backdrop, marks, avoid = [] } = this.scene;
    const avoided = new Set(avoid.map(({ x, y }) => y * cells.width + x));
    const groundAt = backdrop ? backdropColours(backdrop, cells.width) : terrainColours(cells);
    return (x, y) => {
      const cell = y * cells.width + x;
      if (avoided.size > 0 && avoided.has(cell)) return COLOURS.avoided;
      const ground = groundAt(x, y);
      return marks?.[cell] ? tinted(ground, marks[cell] === IN_OPEN ? COLOURS.open : COLOURS.closed) : ground;
    };
  }

  private drawSquares(canvas: Canvas, colourAt: (x: number, y: number) => Colour): void {
    const { scale, margin } = this;
    const { width, height } = this.cells;
    const hasSeams = scale >= SMALLEST_SEAMED_CELL && !this.isMaze && !this.scene.backdrop;
    if (hasSeams) canvas.rect(margin - 1, margin - 1, width * scale + 1, height * scale + 1, COLOURS.seam);
    for (let y = 0; y < height; y++) {
      for (let x = 0, end = 1; x < width; x = end++) {
        const colour = colourAt(x, y);
        const seam = hasSeams && colour !== COLOURS.wall ? 1 : 0;
        while (!seam && end < width && colourAt(end, y) === colour) end++;
        // A wall covers the seams on all its sides.
        const lip = hasSeams ? 1 - seam : 0;
        const grow = lip - seam;
        canvas.rect(margin + x * scale - lip, margin + y * scale - lip, (end - x) * scale + grow, scale + grow, colour);
      }
    }
  }

  private drawTiles(canvas: Canvas, colourAt: (x: number, y: number) => Colour): void {
    // Large tiles shrink to show seams. Small ones swell, so that smoothed edges let no paper through.
    const swelling = 1 + (this.scale >= SMALLEST_SEAMED_CELL ? -1.5 : 1) / this.scale;
    for (let y = 0; y < this.cells.height; y++) {
      for (let x = 0; x < this.cells.width; x++) {
        const centre = this.geometry.centre(x, y);
        const moved = (corner: Point): Point =>
          this.onPage({
            x: centre.x + (corner.x - centre.x) * swelling,
            y: centre.y + (corner.y - centre.y) * swelling,
          });
        const colour = colourAt(x, y);
        canvas.polygon(this.geometry.corners(x, y).map(moved), colour === COLOURS.ground ? COLOURS.tile : colour);
      }
    }
  }

  private drawThinWalls(canvas: Canvas): void {
    const { cells, geometry, wallThickness: thickness } = this;
    const before = Math.floor(thickness / 2);
    for (let y = 0; y < cells.height; y++) {
      for (let x = 0; x < cells.width; x++) {
        for (const side of geometry.sides) {
          const isDrawnByNeighbour = (side === 'up' && y > 0) || (side === 'left' && x > 0);
          if (isDrawnByNeighbour || !cells.hasThinWall(x, y, side)) continue;
          const [from, to] = geometry.edge(x, y, side).map((end) => this.onPage(end));
          const width = Math.abs(to.x - from.x) + thickness;
          const height = Math.abs(to.y - from.y) + thickness;
          if (cells.layout !== 'square') canvas.line([from, to], COLOURS.wall, thickness);
          else
            canvas.rect(Math.min(from.x, to.x) - before, Math.min(from.y, to.y) - before, width, height, COLOURS.wall);
        }
      }
    }
  }
}

function terrainColours(cells: Cells): (x: number, y: number) => Colour {
  const rankOf = costRankOn(cells);
  let lastCost = 0;
  let lastColour: Colour = COLOURS.ground;
  return (x, y) => {
    const cost = cells.costAt(x, y);
    if (cost === Infinity) return COLOURS.wall;
    if (cost !== lastCost) lastColour = mix(COLOURS.ground, COLOURS.costlyGround, rankOf(cost));
    lastCost = cost;
    return lastColour;
  };
}

function backdropColours(pixels: Uint8Array, width: number): (x: number, y: number) => Colour {
  return (x, y) => {
    const red = (y * width + x) * 4;
    const colour = (pixels[red] << 16) | (pixels[red + 1] << 8) | pixels[red + 2];
    return pixels[red + 3] === 0xff ? colour : mix(COLOURS.paper, colour, pixels[red + 3] / 0xff);
  };
}

/** Darker ground darkens the tint, so that expensive terrain still shows. Mixing the two hues would give a muddy grey. */
function tinted(ground: Colour, tint: Colour): Colour {
  const darkness = 1 - (ground & 0xff) / (COLOURS.ground & 0xff);
  return mix(tint, COLOURS.wall, Math.max(darkness, 0) * DEEPEST_SHADE);
}

function withoutStraights(points: readonly Point[]): Point[] {
  return points.filter(({ x, y }, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || x - before.x !== after.x - x || y - before.y !== after.y - y;
  });
}
