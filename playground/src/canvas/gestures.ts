/** Turns mouse, touch and keys on a canvas into panning, zooming, and whatever its view wants to handle. */
import type { Point } from 'wayfast';
import { type Camera, distance, type Viewport } from './camera.js';

export const ZOOM_STEP = 1.5;
export const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** In pixels. A finger slides further than a mouse during a tap. */
const TAP_SLOP = { mouse: 5, finger: 10 };
const KEY_PAN = 48;
const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 32;
/** A trackpad's pinch comes as a wheel with Ctrl held, in much smaller amounts. */
const PINCH_GAIN = 4;

export interface Drag {
  /** The drag waits for the pointer to move, and a press that stays still is a tap. */
  readonly allowsTap?: boolean;
  move(to: Point): void;
  end(): void;
  /** A second finger came down, so the first was the start of a pinch. */
  cancel(): void;
}

/** Places are in the map's units. */
export interface Handlers {
  /** A press that is not grabbed pans, or taps if it stays still. */
  grab?(place: Point, viewport: Viewport, isFinger: boolean): Drag | undefined;
  tap?(place: Point, viewport: Viewport): void;
  /** Returns the CSS cursor. The place is undefined once the pointer has left. */
  hover?(place: Point | undefined, viewport: Viewport): string | undefined;
  /** Says whether it used the key. */
  key?(event: KeyboardEvent, viewport: Viewport): boolean;
  /** Shift was let go, or the keys lost the canvas. */
  endKeys?(): void;
}

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private drag: Drag | undefined;
  private tapAt: Point | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly current: () => {
      readonly camera: Camera;
      readonly handlers: Handlers;
      readonly viewport: Viewport;
    },
  ) {}

  listen(signal: AbortSignal): void {
    const { canvas } = this;
    canvas.addEventListener('pointerdown', (event) => this.press(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.move(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.release(event), { signal });
    canvas.addEventListener('pointercancel', (event) => this.release(event), { signal });
    canvas.addEventListener('pointerleave', () => this.hover(undefined), { signal });
    canvas.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
    canvas.addEventListener('keydown', (event) => this.key(event), { signal });
    canvas.addEventListener('keyup', ({ key }) => key === 'Shift' && this.endKeys(), { signal });
    canvas.addEventListener('blur', () => this.endKeys(), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    signal.onabort = () => {
      this.drag?.end();
      this.endKeys();
    };
  }

  private press(event: PointerEvent): void {
    const { handlers, viewport } = this.current();
    const at = pointOf(event);
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    const isPlain = this.pointers.size === 1 && event.button === 0 && !event.shiftKey;
    this.drag?.cancel();
    this.drag = isPlain ? handlers.grab?.(viewport.toPlace(at), viewport, isFinger(event)) : undefined;
    this.tapAt = isPlain && (!this.drag || this.drag.allowsTap) ? at : undefined;
  }

  private move(event: PointerEvent): void {
    const { camera, viewport } = this.current();
    const to = pointOf(event);
    const from = this.pointers.get(event.pointerId);
    if (!from) {
      this.hover(to);
      return;
    }
    const other = [...this.pointers.values()].find((point) => point !== from);
    this.pointers.set(event.pointerId, to);
    if (this.tapAt && distance(this.tapAt, to) <= TAP_SLOP[isFinger(event) ? 'finger' : 'mouse']) return;
    this.tapAt = undefined;
    if (this.drag) this.drag.move(viewport.toPlace(to));
    else if (other) this.pinch(from, to, other);
    else camera.panBy(viewport, to.x - from.x, to.y - from.y);
  }

  private pinch(from: Point, to: Point, other: Point): void {
    const { camera, viewport } = this.current();
    const between = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
    camera.zoomBy(viewport, Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), between);
    camera.panBy(this.current().viewport, (to.x - from.x) / 2, (to.y - from.y) / 2);
  }

  private release(event: PointerEvent): void {
    const { handlers, viewport } = this.current();
    this.pointers.delete(event.pointerId);
    this.drag?.end();
    if (this.tapAt && event.type === 'pointerup') handlers.tap?.(viewport.toPlace(this.tapAt), viewport);
    this.drag = undefined;
    this.tapAt = undefined;
  }

  private hover(at: Point | undefined): void {
    const { handlers, viewport } = this.current();
    this.canvas.style.cursor = handlers.hover?.(at && viewport.toPlace(at), viewport) ?? '';
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { camera, viewport } = this.current();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    camera.zoomBy(viewport, Math.exp(-pixels * ZOOM_PER_PIXEL * (event.ctrlKey ? PINCH_GAIN : 1)), pointOf(event));
  }

  private key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { camera, handlers, viewport } = this.current();
    const arrow = ARROWS[event.key];
    if (!handlers.key?.(event, viewport)) {
      if (arrow) camera.panBy(viewport, -arrow.x * KEY_PAN, -arrow.y * KEY_PAN);
      else if (event.key === '+' || event.key === '=') camera.zoomBy(viewport, ZOOM_STEP);
      else if (event.key === '-') camera.zoomBy(viewport, 1 / ZOOM_STEP);
      else if (event.key === '0') camera.fit();
      else return;
    }
    event.preventDefault();
  }

  private endKeys(): void {
    this.current().handlers.endKeys?.();
  }
}

function isFinger({ pointerType }: PointerEvent): boolean {
  return pointerType === 'touch';
}

function pointOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}
