/** Polyanya's `.mesh` files, versions 2 and 3. Both are a stream of numbers: vertices, and then polygons. */
import { describe } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import type { Source } from '../../formats/source.js';
import { buildFlat } from '../build/built-mesh.js';
import { joinPolygons } from '../build/join.js';
import { boxOf, toUnits } from '../geometry.js';
import { COORDINATE_WORDS, checkCount, isCoordinate, MAX_VERTICES } from '../limits.js';
import type { BuiltMesh } from '../surface/surface.js';

export function readMeshFile(source: Source, radius: number): BuiltMesh {
  const words = new Words(source);
  words.next('the word mesh');
  const version = words.whole('the version', 2, 3);
  const vertexCount = words.count('vertices');
  const polygonCount = words.count('polygons');
  // Version 3 counts from 1.
  const first = version - 2;
  const points: Point[] = [];
  while (points.length < vertexCount) {
    points.push({ x: words.coordinate('an x'), y: words.coordinate('a y') });
    const around = version === 2 ? words.whole("a vertex's number of polygons", 0, MAX_VERTICES) : 0;
    for (let at = 0; at < around; at++) words.whole('a polygon', -1, polygonCount - 1);
  }
  const polygons: number[][] = [];
  const walls: [number, number][] = [];
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    const isWalkable = version === 2 || words.whole('the walkable flag', 0, 1) === 1;
    const size = words.whole("a polygon's number of vertices", 3, vertexCount);
    const corners = Array.from({ length: size }, () => words.whole('a vertex', first, vertexCount - 1 + first) - first);
    for (const [at, corner] of corners.entries()) {
      const neighbour = words.whole('a neighbour', version === 2 ? -1 : -polygonCount, polygonCount - 1 + first);
      if (isWalkable && neighbour < first) walls.push([corners.at(at - 1) as number, corner]);
    }
    if (isWalkable) polygons.push(corners);
  }
  words.end();
  return buildFlat(boxOf(points), radius, (scale) => {
    return joinPolygons({ points: points.map((point) => toUnits(point, scale)), polygons, walls }).faces;
  });
}

class Words {
  private readonly lines: ReturnType<Source['filledLines']>;
  private words: string[] = [];
  private line = 1;

  constructor(private readonly source: Source) {
    this.lines = source.filledLines();
  }

  next(what: string): string {
    if (this.hasMore()) return this.words.pop() as string;
    throw this.source.error(`the file ends where ${what} is expected. It may be cut short.`, { line: this.line });
  }

  end(): void {
    if (!this.hasMore()) return;
    throw this.source.error('there is more here than the header counts. Correct the header.', { line: this.line });
  }

  coordinate(what: string): number {
    const word = this.next(what);
    if (isCoordinate(Number(word))) return Number(word);
    throw this.refusal(what, word, COORDINATE_WORDS);
  }

  whole(what: string, least: number, most: number): number {
    const word = this.next(what);
    const value = Number(word);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.refusal(what, word, `a whole number${most < Infinity ? ` from ${least} to ${most}` : ', 0 or more'}`);
  }

  count(items: string): number {
    const count = this.whole(`the number of ${items}`, 0, Infinity);
    this.source.at({ line: this.line }, () => checkCount(count, items));
    return count;
  }

  private hasMore(): boolean {
    if (this.words.length > 0) return true;
    const { done, value } = this.lines.next();
    if (done) return false;
    this.words = value.text.split(/\s+/).reverse();
    this.line = value.line;
    return true;
  }

  private refusal(what: string, word: string, expected: string): Error {
    return this.source.error(`${what} is ${describe(word)}. It must be ${expected}.`, { line: this.line, value: word });
  }
}
