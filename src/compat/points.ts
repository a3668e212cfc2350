import { type Point, WayfastError } from '../index.js';

/** A cell of a map of this size. Numbers in strings count, since both originals use them as array indexes. */
export function checkedPoint(role: string, x: number, y: number, width: number, height: number): Point {
  const [column, row] = [x, y].map((value: unknown) => (typeof value === 'string' && value ? Number(value) : value));
  const isWhole = Number.isInteger(column) && Number.isInteger(row);
  if (isWhole && x >= 0 && x < width && y >= 0 && y < height) return { x: Number(x), y: Number(y) };
  const fault = isWhole
    ? `is outside the grid. Keep x from 0 to ${width - 1} and y from 0 to ${height - 1}.`
    : 'is not a cell: x and y must be whole numbers. From pixels, use Math.floor(pixel / tileSize).';
  throw new WayfastError('invalid-point', `The ${role} (${x}, ${y}) ${fault}`, { details: { value: { x, y } } });
}
