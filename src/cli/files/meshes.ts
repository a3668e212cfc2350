/** Reads the navigation mesh that a command is given, as its flags say. */
import { closeSync, openSync, readSync } from 'node:fs';
import { constants, gunzipSync } from 'node:zlib';
import type { Command } from 'commander';
import { Grid } from '../../index.js';
import type { BakeOptions, NavMesh } from '../../mesh/index.js';
import { FlagError, numberFrom, refuseFlags } from '../flags.js';
import { plainMap, type ReaderFlags, readMapFile } from './maps.js';
import { isFile, nameOf, readCompanion, readInput } from './read.js';

/** Enough for the start of a gzipped file too. */
const OPENING_BYTES = 1024;
const GZIP_SIGNATURE = 0x1f8b;
/** A `.mesh` file, or a `.wayfast` file whose kind is `mesh`. */
const MESH_OPENING = /^(\s*mesh\s+[23]\s|\x89WAYFAST.{16}mesh)/s;

export interface MeshFlags extends BakeOptions {
  readonly mesh?: boolean;
  readonly baked?: boolean;
}

export function addMeshFlags(command: Command): Command {
  return command
    .optionsGroup('Navigation meshes:')
    .option('--mesh', 'make a mesh of a grid or a Tiled map, or read one from standard input')
    .option('--radius <r>', "the body's radius; implies --mesh", numberFrom(0))
    .option('--height <h>', 'in an .obj level, the headroom that the body needs; by default 2', numberFrom(0))
    .option('--climb <h>', 'the highest step; by default a quarter of the height', numberFrom(0))
    .option('--slope <degrees>', 'the steepest slope; by default 45', numberFrom(0, 90))
    .option('--cell-size <size>', 'how finely the level is sampled', numberFrom(0))
    .option('--baked', 'the .obj file is already a navigation mesh');
}

/** Where it is not a mesh, a flag for baking one is refused. */
export function isMesh(path: string | undefined, flags: MeshFlags): boolean {
  const { mesh, radius, height, climb, slope, cellSize, baked } = flags;
  const isAsked = mesh || radius !== undefined;
  if (path === undefined && isAsked) throw new FlagError('mesh', 'Name the file to make a mesh of.');
  if (path !== undefined && (isAsked || /\.(mesh|obj)(\.gz)?$/i.test(path) || opensAsMesh(path))) return true;
  refuseFlags({ height, climb, slope, cellSize, baked }, 'anything but an .obj level');
  return false;
}

/** The mesh's `dimensions` says whether its points also have a z. */
export async function readMeshFile(path: string, flags: MeshFlags & ReaderFlags): Promise<NavMesh> {
  // Loaded only here, because it would slow every start.
  const { bakeNavMesh, NavMesh, readMesh, readObj } = await import('../../mesh/index.js');
  const { radius, height, climb, slope, cellSize, baked, layer: layers, walls, open } = flags;
  const { format, level, tileCosts, asCosts, portals, costField, decimal, undirected, layout, wrap } = flags;
  const gridFlags = { format, level, tileCosts, asCosts, portals, costField, decimal, undirected, layout, wrap };
  const name = nameOf(path);
  if (/\.obj(\.gz)?$/i.test(path)) {
    refuseFlags({ ...gridFlags, layers, walls, open }, 'an .obj file');
    const triangles = readObj(await readInput(path), { name });
    if (!baked) return (await bakeNavMesh(triangles, { radius, height, climb, slope, cellSize })) as unknown as NavMesh;
    refuseFlags({ radius, height, climb, slope, cellSize }, 'a mesh that is already baked');
    return NavMesh.fromTriangles(triangles) as unknown as NavMesh;
  }
  refuseFlags({ height, climb, slope, cellSize, baked }, 'anything but an .obj level');
  const isForReadMesh = path === '-' ? !format : /\.(mesh|tmx|tmj)(\.gz)?$/i.test(path) || opensAsMesh(path);
  const loaded = isForReadMesh || format === 'tiled' ? undefined : await readMapFile(path, flags);
  if (!loaded || loaded.format === 'tiled') {
    refuseFlags({ ...gridFlags, format: undefined }, 'a mesh');
    const readFile = (relative: string): Uint8Array | undefined => readCompanion(path, relative);
    return readMesh(await readInput(path), { name, radius, layers, walls, open, readFile });
  }
  const grid = plainMap(loaded);
  if (grid instanceof Grid) return NavMesh.fromGrid(grid, { radius });
  throw new FlagError('mesh', `${name} is a maze or a graph. A mesh can be made only of a grid or a Tiled map.`);
}

function opensAsMesh(path: string): boolean {
  if (path === '-' || !isFile(path)) return false;
  try {
    const file = openSync(path, 'r');
    const opening = Buffer.alloc(OPENING_BYTES);
    const length = readSync(file, opening);
    closeSync(file);
    const isGzip = opening.readUint16BE() === GZIP_SIGNATURE;
    const plain = isGzip ? gunzipSync(opening.subarray(0, length), { finishFlush: constants.Z_SYNC_FLUSH }) : opening;
    return MESH_OPENING.test(plain.toString('latin1'));
  } catch {
    // Whichever reader gets the file will say why it cannot be read.
    return false;
  }
}
