/** Draws the game. The level and the flow field have canvases of their own, redrawn only where they change. */
import { cssColour } from '../../../src/render/index.js';
import type { Arena } from '../model/arena.js';
import type { GameSettings } from '../model/scene.js';
import { centreOf } from './annotations.js';
import { BoardPainter, visibleCells } from './board-painter.js';
import type { Viewport } from './camera.js';
import type { Palette } from './palette.js';
import { drawEnd, stroke, trace, traceArrow } from './shapes.js';
import { type Context, clearedContext } from './stage.js';

const NO_ARROW = -1;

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

  draw(context: Context, viewport: Viewport, palette: Palette, game: GameSettings): void {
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
    drawCrowd(context, viewport, palette, arena);
    drawEnd(context, palette, 'goal', centreOf(arena.board, viewport, arena.target), 11);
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

/** A unit with no route is a hollow ring. */
function drawCrowd(context: Context, viewport: Viewport, palette: Palette, { agents }: Arena): void {
  context.fillStyle = cssColour(palette.astar);
  context.strokeStyle = cssColour(palette.ink);
  context.lineWidth = 1;
  for (const unit of agents.units) {
    const { x, y } = viewport.toScreen({ x: unit.x + 0.5, y: unit.y + 0.5 });
    context.beginPath();
    context.arc(x, y, unit.radius * viewport.scale * 0.85, 0, 2 * Math.PI);
    if (unit.status === 'no-route') context.stroke();
    else context.fill();
  }
}
