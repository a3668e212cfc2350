import { WayfastError } from '../core/errors.js';

export const MAX_VERTICES = 2 ** 21;
export const MAX_COORDINATE = 1e12;
export const COORDINATE_WORDS = 'a number from -1e12 to 1e12';

export function isCoordinate(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;
}

export function checkCount(count: number, what: string): void {
  if (count <= MAX_VERTICES) return;
  const message = `This mesh has ${count} ${what}, past the limit of ${MAX_VERTICES}. Simplify it, or split it.`;
  throw new WayfastError('too-large', message, { details: { value: count } });
}
