import { checkOptions, unsupported } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import { READ_RULES } from '../../formats/options.js';
import { Source } from '../../formats/source.js';
import type { ReadMapOptions } from '../../formats/types.js';
import { readSaved, savedKind } from '../../prepared/saved-file.js';
import { MESH_RULES } from '../build/built-mesh.js';
import { NavMesh } from '../nav-mesh.js';
import { loadSurface } from '../saved.js';
import { trainedSurface } from '../search/train.js';
import type { Surface } from '../surface/surface.js';
import type { MeshOptions } from '../types.js';
import { readMeshFile } from './mesh-file.js';
import { readTiledMesh } from './tiled.js';

/**
 * How to read a mesh. `readFile`, `layers`, `walls` and `open` are for Tiled maps, and mean what they do for `readMap`.
 * A saved mesh keeps the radius that it was built with, and takes no other.
 */
export interface ReadMeshOptions extends MeshOptions, TiledOptions {
  /** The file's name, for messages. */
  readonly name?: string | undefined;
}

type TiledOptions = Pick<ReadMapOptions, 'readFile' | 'layers' | 'walls' | 'open'>;

/**
 * Opens the bytes from `toBuffer`, a `.mesh` file in Polyanya's version 2 or 3, or a Tiled map, whose points are then
 * in pixels. Any may be gzipped. For a saved 3D mesh, write `readMesh<Point3>(bytes)`.
 */
export function readMesh<P extends Point = Point>(
  input: Uint8Array | ArrayBuffer | string,
  options: ReadMeshOptions = {},
): NavMesh<P> {
  const { name, readFile, layers, walls, open } = READ_RULES;
  checkOptions(options, { ...MESH_RULES, name, readFile, layers, walls, open }, 'readMesh');
  const source = new Source(input, options);
  return new NavMesh(source.at({}, () => surfaceOf(source, options)));
}

function surfaceOf(source: Source, options: ReadMeshOptions): Surface {
  const refuse = (subject: string, names: readonly (keyof ReadMeshOptions)[]): void => {
    const given = names.find((option) => options[option] !== undefined);
    if (given) throw unsupported(subject, given, 'Leave it out.');
  };
  if (source.bytes && savedKind(source.bytes)) {
    const file = readSaved(source.bytes);
    if (file.kind !== 'mesh') throw source.error(`this file holds a prepared map (${file.kind}), not a mesh.`);
    refuse('A saved mesh', ['radius', 'layers', 'walls', 'open']);
    return loadSurface(file);
  }
  const { radius = 0 } = options;
  if (/^\s*[<{]/.test(source.text)) return trainedSurface(readTiledMesh(source, radius));
  if (!/^\s*mesh\s/.test(source.text)) {
    const fix = 'Read an .obj file with readObj, and a grid with readMap and NavMesh.fromGrid.';
    throw source.error(`this is not a saved mesh, a .mesh file or a Tiled map. ${fix}`);
  }
  refuse('A .mesh file', ['layers', 'walls', 'open']);
  return trainedSurface(readMeshFile(source, radius));
}
