/** Helpers for paths of `[x, y]` pairs. */
import { isWalkable, type Point } from '../../index.js';
import { checkedPoint } from '../points.js';
import { type Grid, toWayfastGrid } from './grid.js';

/** A node of a search of the program's own, linked to the one before it. */
export interface LinkedNode {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
  /** The node before it, if any. */
  readonly parent?: LinkedNode | null | undefined;
}

/** The path from the first of a node's ancestors to the node. */
export function backtrace(node: LinkedNode): number[][] {
  const path: number[][] = [];
  for (let link: LinkedNode['parent'] = node; link; link = link.parent) path.push([link.x, link.y]);
  return path.reverse();
}

/** The path through the two nodes at which searches from both ends met. */
export function biBacktrace(fromStart: LinkedNode, fromGoal: LinkedNode): number[][] {
  return [...backtrace(fromStart), ...backtrace(fromGoal).reverse()];
}

/** The sum of the straight distances between neighbouring points. */
export function pathLength(path: number[][]): number {
  return path.slice(1).reduce((sum, [x, y], index) => {
    const [dx, dy] = [x - path[index][0], y - path[index][1]];
    return sum + Math.sqrt(dx * dx + dy * dy);
  }, 0);
}

/** The cells nearest a straight line, both ends included. */
export function interpolate(x0: number, y0: number, x1: number, y1: number): number[][] {
  return extendTo([[x0, y0]], x1, y1);
}

/** Fills in the cells between a path's points. A path of fewer than two gives `[]`. */
export function expandPath(path: number[][]): number[][] {
  return path.length < 2 ? [] : path.reduce((cells, [x, y]) => extendTo(cells, x, y), [[path[0][0], path[0][1]]]);
}

/** Keeps a path's ends and turning points. */
export function compressPath(path: number[][]): number[][] {
  const turnsAt = ([x, y]: number[], index: number): boolean => {
    if (index === 0 || index === path.length - 1) return true;
    const [inX, inY] = [x - path[index - 1][0], y - path[index - 1][1]];
    const [outX, outY] = [path[index + 1][0] - x, path[index + 1][1] - y];
    return inX * outY !== inY * outX || inX * outX + inY * outY <= 0;
  };
  return path.filter(turnsAt).map(([x, y]) => [x, y]);
}

/** Drops each point that a straight line can skip without touching a wall. */
export function smoothenPath(grid: Grid, path: number[][]): number[][] {
  if (path.length === 0) return [];
  const points = path.map(([x, y]) => checkedPoint('point', x, y, grid.width, grid.height));
  const map = toWayfastGrid(grid, points[0]);
  const kept: Point[] = [points[0]];
  for (let index = 2; index < points.length; index++) {
    const shortcut = [kept[kept.length - 1], points[index]];
    if (!isWalkable(map, shortcut, { diagonal: 'no-obstacles' })) kept.push(points[index - 1]);
  }
  return [...kept, points[points.length - 1]].map(({ x, y }) => [x, y]);
}

/** Adds the cells of the line from the last of `cells` to a point. Ties go to the cell nearer the line's start. */
function extendTo(cells: number[][], toX: number, toY: number): number[][] {
  const [fromX, fromY] = cells[cells.length - 1];
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (span: number, step: number): number =>
    Math.sign(span) * Math.ceil((step * Math.abs(span)) / steps - 0.5);
  // `| 0` keeps the pairs as small integers, which V8 stores unboxed.
  for (let step = 1; step <= steps; step++) {
    cells.push([fromX + (along(toX - fromX, step) | 0), fromY + (along(toY - fromY, step) | 0)]);
  }
  return cells;
}
