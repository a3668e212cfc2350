/** A map seen from afar: an image of a pixel a cell, or four for a maze, in which only what changed is repainted. */
import { type Board, WALL_BITS } from '../model/board.js';
import type { Playhead } from '../model/playhead.js';
import type { CellColours } from './cell-colours.js';

export class Bitmap {
  private readonly canvas = document.createElement('canvas');
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly zoom: number;
  private edits: number;
  /** The events whose cells the image shows. */
  private shown: { readonly nodes: Int32Array; readonly first: number; readonly end: number } | undefined;
  private firstDirtyCell = Infinity;
  private lastDirtyCell = -1;

  constructor(
    private readonly board: Board,
    private readonly cellColours: CellColours,
  ) {
    this.zoom = board.kind === 'maze' ? 2 : 1;
    this.canvas.width = board.width * this.zoom;
    this.canvas.height = board.height * this.zoom;
    this.image = new ImageData(this.canvas.width, this.canvas.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.edits = board.edits.length;
    for (let cell = 0; cell < board.cells.length; cell++) this.paint(cell, undefined);
  }

  update(playhead: Playhead | undefined): HTMLCanvasElement {
    const { board, shown, zoom } = this;
    while (this.edits < board.edits.length) this.paint(board.edits[this.edits++], playhead);
    const next = playhead && { nodes: playhead.trace.nodes, first: playhead.first, end: playhead.end };
    const repaint = (nodes: Int32Array, first: number, end: number): void => {
      for (let event = first; event < end; event++) this.paint(nodes[event], playhead);
    };
    if (shown && next?.nodes === shown.nodes && next.first === shown.first) {
      repaint(next.nodes, Math.min(shown.end, next.end), Math.max(shown.end, next.end));
    } else {
      for (const range of [shown, next]) if (range) repaint(range.nodes, range.first, range.end);
    }
    this.shown = next;

    if (this.lastDirtyCell >= 0) {
      const top = board.pointOf(this.firstDirtyCell).y * zoom;
      const bottom = (board.pointOf(this.lastDirtyCell).y + 1) * zoom;
      this.canvas.getContext('2d')?.putImageData(this.image, 0, 0, 0, top, this.image.width, bottom - top);
      [this.firstDirtyCell, this.lastDirtyCell] = [Infinity, -1];
    }
    return this.canvas;
  }

  private paint(cell: number, playhead: Playhead | undefined): void {
    const { board, cellColours, pixels } = this;
    const colour = cellColours.pixels[cellColours.inkOf(board.costOf(cell), cell, playhead)];
    if (cell < this.firstDirtyCell) this.firstDirtyCell = cell;
    if (cell > this.lastDirtyCell) this.lastDirtyCell = cell;
    if (this.zoom === 1) {
      pixels[cell] = colour;
      return;
    }
    const wall = cellColours.pixels[cellColours.wall];
    const stride = this.image.width;
    const corner = 4 * cell - 2 * (cell % board.width);
    const walls = board.cells[cell];
    pixels[corner] = colour;
    pixels[corner + 1] = walls & WALL_BITS.right ? wall : colour;
    pixels[corner + stride] = walls & WALL_BITS.down ? wall : colour;
    pixels[corner + stride + 1] = walls ? wall : colour;
  }
}
