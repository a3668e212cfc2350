/**
 * Many line segments, drawn once on a canvas of their own and added to as a search grows. While the view moves, a large
 * layer is stretched from its last drawing, and it is redrawn over several frames once the view is still.
 */
import { type Colour, cssColour } from '../../../src/render/index.js';
import type { Segments } from '../model/network.js';
import type { Viewport } from './camera.js';
import { type Context, clearedContext } from './stage.js';

const SEGMENTS_A_FRAME = 12_000;
const SEGMENTS_A_STROKE = 200;
const SETTLING_MS = 150;

interface Buffered {
  readonly context: Context;
  readonly viewport: Viewport;
  readonly colour: Colour;
  drawn: number;
}

export class LineLayer {
  private buffered: Buffered | undefined;
  private moved: { readonly to: Viewport; readonly at: number } | undefined;
  private readonly canvas = document.createElement('canvas');

  constructor(private readonly segments: Segments) {}

  /** Draws the first `count` segments, and says whether it needs another frame to finish. */
  draw(
    context: Context,
    viewport: Viewport,
    colour: Colour,
    width: number,
    count: number = this.segments.length / 4,
  ): boolean {
    if (!this.moved?.to.equals(viewport)) this.moved = { to: viewport, at: performance.now() };
    const canWait = count > SEGMENTS_A_FRAME && performance.now() - this.moved.at < SETTLING_MS;
    let { buffered } = this;
    if (
      !buffered ||
      buffered.colour !== colour ||
      buffered.drawn > count ||
      !(canWait || buffered.viewport.equals(viewport))
    ) {
      buffered = { context: clearedContext(this.canvas, viewport), viewport, colour, drawn: 0 };
      buffered.context.strokeStyle = cssColour(colour);
      buffered.context.lineWidth = width;
      // Round ends cost several times as much, and cannot be seen on a thin line.
      buffered.context.lineCap = width > 2 ? 'round' : 'butt';
      this.buffered = buffered;
    }
    this.extend(buffered, count);
    const corner = viewport.toScreen(buffered.viewport.toPlace({ x: 0, y: 0 }));
    const stretch = viewport.scale / buffered.viewport.scale / devicePixelRatio;
    context.drawImage(this.canvas, corner.x, corner.y, this.canvas.width * stretch, this.canvas.height * stretch);
    return buffered.drawn < count || !buffered.viewport.equals(viewport);
  }

  private extend(buffered: Buffered, count: number): void {
    const { context } = buffered;
    const { scale, left, top, width, height } = buffered.viewport;
    const { segments } = this;
    let visible = 0;
    context.beginPath();
    for (; buffered.drawn < count && visible < SEGMENTS_A_FRAME; buffered.drawn++) {
      const at = buffered.drawn * 4;
      const fromX = segments[at] * scale + left;
      const fromY = segments[at + 1] * scale + top;
      const toX = segments[at + 2] * scale + left;
      const toY = segments[at + 3] * scale + top;
      if (Math.max(fromX, toX) < 0 || Math.min(fromX, toX) > width) continue;
      if (Math.max(fromY, toY) < 0 || Math.min(fromY, toY) > height) continue;
      context.moveTo(fromX, fromY);
      context.lineTo(toX, toY);
      if (++visible % SEGMENTS_A_STROKE > 0) continue;
      context.stroke();
      context.beginPath();
    }
    context.stroke();
  }
}
