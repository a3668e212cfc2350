import { describe } from '../../core/errors.js';
import { checkOptions, TEXT } from '../../core/options.js';
import { Source } from '../../formats/source.js';
import { trianglesOf } from '../build/triangulate.js';
import { boxOf, isConvex, scaleFor, toUnits, twiceArea } from '../geometry.js';
import { COORDINATE_WORDS, checkCount, isCoordinate } from '../limits.js';
import type { Triangles } from '../types.js';

/**
 * Reads the faces of a Wavefront `.obj` file, for `bakeNavMesh` or `NavMesh.fromTriangles`. A face of more than three
 * vertices is split into triangles. Materials, normals and all else are ignored.
 */
export function readObj(
  input: Uint8Array | ArrayBuffer | string,
  options: {
    /** The file's name, for messages. */
    readonly name?: string | undefined;
  } = {},
): Triangles {
  checkOptions(options, { name: TEXT }, 'readObj');
  const source = new Source(input, options);
  const positions: number[] = [];
  const indices: number[] = [];
  let carried = '';
  for (const { text, line } of source.filledLines()) {
    const statement = text.split('#', 1)[0].trim();
    // Rhino carries a long face on to the next line. A name may end in a backslash too, and is not carried.
    if (statement.endsWith('\\') && (carried || /^[vf]\s/.test(statement))) {
      carried += `${statement.slice(0, -1)} `;
      continue;
    }
    const [keyword, ...words] = (carried + statement).split(/\s+/);
    carried = '';
    if (keyword !== 'v' && keyword !== 'f') continue;
    if (words.length < 3) {
      throw source.error(`a ${keyword === 'v' ? 'vertex needs three numbers' : 'face needs three vertices'}.`, {
        line,
      });
    }
    const refusal = (what: string, value: string, expected: string): Error =>
      source.error(`${what} is ${describe(value)}. It must be ${expected}.`, { line, value });
    const count = positions.length / 3;
    if (keyword === 'v') {
      for (const word of words.slice(0, 3)) {
        if (!isCoordinate(Number(word))) throw refusal('a coordinate', word, COORDINATE_WORDS);
        positions.push(Number(word));
      }
    } else {
      const corners = words.map((word) => {
        const number = Number(word.split('/', 1)[0]);
        if (Number.isInteger(number) && number !== 0 && Math.abs(number) <= count)
          return number + (number < 0 ? count : -1);
        throw refusal('a vertex', word, `one of the ${count} above it, counted from 1 or back from -1`);
      });
      for (const corner of splitFace(corners, positions)) indices.push(corner);
    }
    source.at({ line }, () => checkCount(Math.max(positions.length, indices.length) / 3, 'vertices or triangles'));
  }
  if (indices.length === 0)
    throw source.error('this has no faces. An .obj file lists each on a line that starts with f.');
  return { positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}

/** The corners of a face's triangles, which face the way that it does. */
function splitFace(corners: readonly number[], positions: readonly number[]): readonly number[] {
  if (corners.length === 3) return corners;
  // The face is looked at along the axis from which it looks largest, and from the side on which it runs anticlockwise.
  const view = [
    [0, 1],
    [1, 0],
    [0, 2],
    [2, 0],
    [1, 2],
    [2, 1],
  ]
    .map(([across, up]) =>
      corners.map((corner) => ({ x: positions[3 * corner + across], y: positions[3 * corner + up] })),
    )
    .reduce((best, other) => (twiceArea(other) > twiceArea(best) ? other : best));
  const scale = scaleFor(boxOf(view));
  const ring = view.map((point) => toUnits(point, scale));
  if (isConvex(ring)) return corners.slice(2).flatMap((corner, at) => [corners[0], corners[at + 1], corner]);
  return trianglesOf(ring).flatMap((triangle) => triangle.map((at) => corners[at]));
}
