/** Draws numbers with lines, because a canvas has no text. */
import type { Point } from '../index.js';
import type { Canvas } from './canvas.js';
import type { Colour } from './colours.js';

/** Each digit is one stroke over six points: 0 and 1 at the top, 2 and 3, then 4 and 5. */
const DIGIT_STROKES = ['01540', '15', '013245', '0132354', '02315', '102354', '104532', '015', '0154023', '320154'];

/** Sized to fit a mark of this radius. */
export function drawNumber(canvas: Canvas, number: number, centre: Point, radius: number, colour: Colour): void {
  const digits = [...String(number)].map(Number);
  const unit = radius / (2.2 + 0.8 * digits.length);
  for (const [place, digit] of digits.entries()) {
    const middle = centre.x + (place - (digits.length - 1) / 2) * unit * 1.7;
    const points = [...DIGIT_STROKES[digit]].map(Number).map((point) => ({
      x: digit === 1 ? middle : middle + ((point & 1) - 0.5) * unit,
      y: centre.y + ((point >> 1) - 1) * unit,
    }));
    canvas.line(points, colour, unit * 0.4);
  }
}
