import { signal } from '@preact/signals';
import type { Point } from 'wayfast';
import { clamp } from '../model/numbers.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const LEAST_ZOOM = 0.5;
const MARGIN = 0.035;

/** What one canvas shows. Places are in the map's units, and the screen in CSS pixels. */
export class Viewport implements Size {
  constructor(
    readonly width: number,
    readonly height: number,
    /** Pixels to a unit. */
    readonly scale: number,
    /** Where the map's origin is on the screen. */
    readonly left: number,
    readonly top: number,
  ) {}

  get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  toScreen({ x, y }: Point): Point {
    return { x: x * this.scale + this.left, y: y * this.scale + this.top };
  }

  toPlace({ x, y }: Point): Point {
    return { x: (x - this.left) / this.scale, y: (y - this.top) / this.scale };
  }

  equals({ width, height, scale, left, top }: Viewport): boolean {
    const isSameSize = width === this.width && height === this.height;
    return isSameSize && scale === this.scale && left === this.left && top === this.top;
  }
}

/** Zoom is measured from the whole map, so canvases of any size can share a camera. */
export class Camera {
  private readonly pose = signal({ x: 0, y: 0, zoom: 1 });

  constructor(
    private readonly extent: Size,
    private readonly largestScale: number,
  ) {
    this.fit();
  }

  viewport({ width, height }: Size): Viewport {
    const { x, y, zoom } = this.pose.value;
    const scale = this.fittingScale({ width, height }) * zoom;
    return new Viewport(width, height, scale, width / 2 - x * scale, height / 2 - y * scale);
  }

  fit(): void {
    this.pose.value = { x: this.extent.width / 2, y: this.extent.height / 2, zoom: 1 };
  }

  panBy(viewport: Viewport, across: number, down: number): void {
    const { x, y, zoom } = this.pose.value;
    this.moveTo(x - across / viewport.scale, y - down / viewport.scale, zoom);
  }

  /** Keeps the place under a point of the screen where it is. */
  zoomBy(viewport: Viewport, factor: number, about: Point = viewport.middle): void {
    const { x, y, zoom } = this.pose.value;
    const most = Math.max(this.largestScale / this.fittingScale(viewport), 1);
    const next = clamp(zoom * factor, LEAST_ZOOM, most);
    const anchor = viewport.toPlace(about);
    this.moveTo(anchor.x + ((x - anchor.x) * zoom) / next, anchor.y + ((y - anchor.y) * zoom) / next, next);
  }

  /** Brings a place to the middle if it is off the screen. */
  reveal(viewport: Viewport, place: Point): void {
    const { x, y } = viewport.toScreen(place);
    const isInView = x >= 0 && y >= 0 && x <= viewport.width && y <= viewport.height;
    if (!isInView) this.moveTo(place.x, place.y, this.pose.peek().zoom);
  }

  private moveTo(x: number, y: number, zoom: number): void {
    this.pose.value = { x: clamp(x, 0, this.extent.width), y: clamp(y, 0, this.extent.height), zoom };
  }

  private fittingScale({ width, height }: Size): number {
    const margins = 2 * MARGIN * Math.min(width, height);
    const { extent, largestScale } = this;
    return Math.min((width - margins) / extent.width, (height - margins) / extent.height, largestScale);
  }
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
