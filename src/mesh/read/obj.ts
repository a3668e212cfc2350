import { describe } from '../../core/errors.js';
import { checkOptions, TEXT } from '../../core/options.js';
import { Source } from '../../formats/source.js';
import { COORDINATE_WORDS, checkCount, isCoordinate } from '../limits.js';
import type { Triangles } from '../types.js';

/**
 * Reads the faces of a Wavefront `.obj` file, for `bakeNavMesh` or `NavMesh.fromTriangles`. A face of more than three
 * vertices must be convex. Materials, normals and all else are ignored.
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
  for (const { text, line } of source.filledLines()) {
    const [keyword, ...words] = text.split('#', 1)[0].trim().split(/\s+/);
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
      for (let at = 2; at < corners.length; at++) indices.push(corners[0], corners[at - 1], corners[at]);
    }
    source.at({ line }, () => checkCount(Math.max(positions.length, indices.length) / 3, 'vertices or triangles'));
  }
  if (indices.length === 0)
    throw source.error('this has no faces. An .obj file lists each on a line that starts with f.');
  return { positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}
