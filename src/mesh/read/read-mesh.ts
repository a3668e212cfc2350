import { checkOptions, type Rules, TEXT, unsupported } from '../../core/options.js';
import type { Point } from '../../core/types.js';
import { Source } from '../../formats/source.js';
import { readSaved, savedKind } from '../../prepared/saved-file.js';
import { MESH_RULES } from '../build/ground.js';
import { NavMesh } from '../nav-mesh.js';
import { loadSurface } from '../saved.js';
import { Surface } from '../surface/surface.js';
import type { MeshOptions } from '../types.js';
import { readMeshFile } from './mesh-file.js';

/** How to read a mesh. A saved mesh keeps the radius that it was built with, and takes no other. */
export interface ReadMeshOptions extends MeshOptions {
  /** The file's name, for messages. */
  readonly name?: string | undefined;
}

const READ_RULES: Rules = { ...MESH_RULES, name: TEXT };

/**
 * Opens the bytes from `toBuffer`, or a `.mesh` file in Polyanya's version 2 or 3. Either may be gzipped. For a saved 3D
 * mesh, write `readMesh<Point3>(bytes)`.
 */
export function readMesh<P extends Point = Point>(
  input: Uint8Array | ArrayBuffer | string,
  options: ReadMeshOptions = {},
): NavMesh<P> {
  checkOptions(options, READ_RULES, 'readMesh');
  const source = new Source(input, options);
  return new NavMesh(source.at({}, () => surfaceOf(source, options)));
}

function surfaceOf(source: Source, { radius }: ReadMeshOptions): Surface {
  if (source.bytes && savedKind(source.bytes)) {
    const file = readSaved(source.bytes);
    if (file.kind !== 'mesh') throw source.error(`this file holds a prepared map (${file.kind}), not a mesh.`);
    if (radius !== undefined) throw unsupported('A saved mesh', 'radius', 'It keeps the one that it was built with.');
    return loadSurface(file);
  }
  if (/^\s*mesh\s/.test(source.text)) return new Surface(readMeshFile(source, radius ?? 0));
  const fix = 'Read an .obj file with readObj, and a grid with readMap and NavMesh.fromGrid.';
  throw source.error(`this is neither a saved mesh nor a .mesh file. ${fix}`);
}
