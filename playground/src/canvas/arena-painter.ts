/** Draws the game. The level and the flow field have canvases of their own, redrawn only where they change. */
import type { Agent, Point } from 'wayfast';
import { cssColour } from '../../../src/render/index.js';
import { type Arena, BUILDING_SIZE, covers, middleOf } from '../model/arena.js';
import type { GameSettings } from '../model/scene.js';
import { centreOf } from './annotations.js';
import { BoardPainter, visibleCells } from './board-painter.js';
import type { Viewport } from './camera.js';
import type { Palette } from './palette.js';
import { drawEnd, fill, stroke, trace, traceArrow } from './shapes.js';
import { type Context, clearedContext } from './stage.js';

const NO_ARROW = -1;

/** What the player is pointing at, and has selected. */
interface Marks {
  readonly selected: ReadonlySet<Agent>;
  readonly box: readonly [Point, Point] | undefined;
  readonly cursor: Point | undefined;
  readonly isBuilding: boolean;
}

interface Layers {
  readonly viewport: Viewport;
  readonly palette: Palette;
  readonly field: Context;
  /** The cell that each cell's drawn arrow points to. */
  readonly arrows: Int32Array;
}

export class ArenaPainter {
  private readonly level = document.createElement('canvas');
  private readonly field = document.createElement('canvas');
  private readonly boardPainter: BoardPainter;
  private layers: Layers | undefined;

  constructor(private readonly arena: Arena) {
    this.boardPainter = new BoardPainter(arena.board);
  }

  draw(context: Context, viewport: Viewport, palette: Palette, game: GameSettings, marks: Marks): void {
    const { arena } = this;
    if (this.layers?.palette !== palette || !this.layers.viewport.equals(viewport)) {
      this.boardPainter.draw(clearedContext(this.level, viewport), viewport, palette);
      const arrows = new Int32Array(arena.board.cells.length).fill(NO_ARROW);
      this.layers = { viewport, palette, field: clearedContext(this.field, viewport), arrows };
    }
    if (game.field) updateField(this.layers, arena);
    for (const layer of game.field ? [this.level, this.field] : [this.level]) {
      context.drawImage(layer, 0, 0, layer.width / devicePixelRatio, layer.height / devicePixelRatio);
    }
    drawDoors(context, viewport, palette, arena, game.shut);
    context.beginPath();
    for (const building of arena.buildings) traceSquare(context, viewport, building, BUILDING_SIZE);
    fill(context, palette.portal);
    drawPlaces(context, viewport, palette, arena);
    drawCrowd(context, viewport, palette, arena, marks.selected);
    drawEnd(context, palette, 'goal', centreOf(arena.board, viewport, arena.target), 11);
    drawPointer(context, viewport, palette, arena, marks);
  }
}

function updateField({ viewport, palette, field: context, arrows }: Layers, { board, flow }: Arena): void {
  const { scale } = viewport;
  context.strokeStyle = cssColour(palette.field);
  context.lineCap = 'butt';
  for (const point of visibleCells(board, viewport) ?? []) {
    const next = flow.next(point.x, point.y);
    const arrow = next ? board.cellOf(next) : NO_ARROW;
    if (arrows[board.cellOf(point)] === arrow) continue;
    arrows[board.cellOf(point)] = arrow;
    const centre = centreOf(board, viewport, point);
    context.clearRect(centre.x - scale / 2, centre.y - scale / 2, scale, scale);
    if (!next) continue;
    context.beginPath();
    traceArrow(context, centre, centreOf(board, viewport, next), scale / 2);
    context.stroke();
  }
}

/** A shut door is a solid bar and an open one a dotted line. */
function drawDoors(
  context: Context,
  viewport: Viewport,
  palette: Palette,
  arena: Arena,
  shut: readonly number[],
): void {
  for (const [door, cells] of arena.doors.entries()) {
    const isShut = shut.includes(door);
    const line = cells.map((cell) => centreOf(arena.board, viewport, cell));
    context.beginPath();
    trace(context, line);
    context.setLineDash(isShut ? [] : [0, viewport.scale * 0.499]);
    stroke(context, palette.path, viewport.scale * (isShut ? 0.85 : 0.26));
  }
  context.setLineDash([]);
}

/** Marks the cell that each unit of a group is heading for. */
function drawPlaces(context: Context, viewport: Viewport, palette: Palette, { detached }: Arena): void {
  const side = viewport.scale * 0.3;
  context.fillStyle = cssColour(palette.start);
  for (const { target, status } of detached) {
    if (!target || status === 'arrived') continue;
    const { x, y } = viewport.toScreen(middleOf(target));
    context.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

/** A unit with no route is a hollow ring. A selected one is larger, so that it is not known by its colour alone. */
function drawCrowd(
  context: Context,
  viewport: Viewport,
  palette: Palette,
  { agents }: Arena,
  selected: ReadonlySet<Agent>,
): void {
  const [plain, ink, chosen] = [palette.astar, palette.ink, palette.start].map((colour) => cssColour(colour));
  for (const unit of agents.units) {
    const isSelected = selected.has(unit);
    const { x, y } = viewport.toScreen(middleOf(unit));
    context.beginPath();
    context.arc(x, y, unit.radius * viewport.scale * (isSelected ? 1.2 : 0.85), 0, 2 * Math.PI);
    context.fillStyle = isSelected ? chosen : plain;
    context.strokeStyle = isSelected ? chosen : ink;
    context.lineWidth = isSelected ? 2 : 1;
    if (unit.status === 'no-route') context.stroke();
    else context.fill();
  }
}

/** Outlines the box being dragged, the building that a click would place or remove, or else the cursor's cell. */
function drawPointer(
  context: Context,
  viewport: Viewport,
  palette: Palette,
  arena: Arena,
  { box, cursor, isBuilding }: Marks,
): void {
  const site = isBuilding && cursor && (arena.buildings.find((each) => covers(each, cursor)) ?? arena.siteAt(cursor));
  context.beginPath();
  if (box) {
    const [from, to] = box.map((corner) => viewport.toScreen(corner));
    context.rect(from.x, from.y, to.x - from.x, to.y - from.y);
  } else if (site) traceSquare(context, viewport, site, BUILDING_SIZE);
  else if (cursor && arena.board.contains(cursor)) traceSquare(context, viewport, cursor, 1);
  stroke(context, palette.halo, 4);
  stroke(context, palette.ink, 1.5);
}

function traceSquare(context: Context, viewport: Viewport, topLeft: Point, cells: number): void {
  const { x, y } = viewport.toScreen(topLeft);
  context.roundRect(x, y, cells * viewport.scale, cells * viewport.scale, viewport.scale / 4);
}
