import type { Point } from '../index.js';
import type { Colour } from './colours.js';

/** What a picture is drawn on, whether it becomes a PNG or an SVG. Lengths are in pixels, and y runs down. */
export interface Canvas {
  rect(x: number, y: number, width: number, height: number, colour: Colour): void;
  /** The corners must make a convex shape, and run clockwise. */
  polygon(corners: readonly Point[], colour: Colour): void;
  /** With round ends and joins. */
  line(points: readonly Point[], colour: Colour, width: number): void;
  circle(centre: Point, radius: number, colour: Colour): void;
}

export interface Sheet {
  /** Whole pixels. */
  readonly width: number;
  readonly height: number;
  readonly background: Colour;
  /** What an SVG gives a screen reader. */
  readonly title?: string;
}
