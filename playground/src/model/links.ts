/** A scene's portals and wrap. */
import type { Point, Portal, Wrap } from 'wayfast';
import { type Links, shiftedLines } from '../../../src/render/index.js';
import { type BoardData, samePoint } from './board.js';

/** Each direction counts. */
export const MAX_PORTALS = 10_000;

export const NO_LINKS: Links = { portals: [] };

export function isLinked({ portals, wrap }: Links): boolean {
  return portals.length > 0 || wrap !== undefined;
}

/** Those that begin or end at a cell. */
export function portalsAt({ portals }: Links, cell: Point): Portal[] {
  return portals.filter(({ from, to }) => samePoint(from, cell) || samePoint(to, cell));
}

/** Shifted rows or columns meet at a seam only if they are even in number. */
export function canWrap({ kind, width, height, layout }: BoardData, wrap: Wrap): boolean {
  const shifted = shiftedLines(layout);
  if (shifted === 'rows' && wrap !== 'x') return height % 2 === 0;
  if (shifted === 'columns' && wrap !== 'y') return width % 2 === 0;
  return kind === 'grid';
}
