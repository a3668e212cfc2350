import { Command } from 'commander';
import { type DiagonalRule, Graph, type Grid, Maze, prepare } from '../../index.js';
import { printable } from '../../render/index.js';
import { RoadNetwork } from '../../roads/index.js';
import { addReaderFlags, plainMap, type ReaderFlags } from '../files/maps.js';
import { addMeshFlags, isMesh, type MeshFlags, readMeshFile } from '../files/meshes.js';
import { addRoadFlags, type RoadFlags, readMapOrRoads } from '../files/roads.js';
import { writeWhole } from '../files/write.js';
import { refuseFlags } from '../flags.js';
import { diagonalFlag } from '../search/search-flags.js';
import { formatBytes, formatCount, formatDuration, timed } from '../terminal/figures.js';
import { facts, print } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

interface Flags extends ReaderFlags, RoadFlags, MeshFlags {
  readonly out: string;
  readonly diagonal?: DiagonalRule;
}

export const EXAMPLES = {
  'wayfast prepare rome.gr.gz -o rome.wayfast': 'then: wayfast solve rome.wayfast --from 1 --to 900',
  'wayfast prepare level.txt --diagonal no-obstacles -o level.wayfast': 'a grid, for one rule of movement',
  'wayfast prepare level.obj --radius 0.4 -o level.wayfast': 'bake a mesh, for readMesh or solve',
  'wayfast prepare monaco.osm.pbf --profile bike -o monaco.wayfast': 'then: wayfast route monaco.wayfast ...',
};

export function command(): Command {
  const prepareCommand = new Command('prepare')
    .summary('index a map once, so that later searches are quicker')
    .description(
      'Build an index for a graph, grid, maze or road network that does not change, and save it with the map.',
    )
    .argument('<file>', 'the map, or - for standard input')
    .requiredOption('-o, --out <file>', 'where to save it; an old file is replaced only once the new one is complete')
    .addOption(diagonalFlag());
  return addMeshFlags(addReaderFlags(addRoadFlags(prepareCommand))).action(save);
}

async function save(file: string, flags: Flags): Promise<void> {
  if (isMesh(file, flags)) return saveMesh(file, flags);
  const loaded = await readMapOrRoads(file, flags);
  const isRoads = loaded instanceof RoadNetwork;
  if (isRoads) refuseFlags({ diagonal: flags.diagonal }, 'a road network');
  const diagonal = isRoads ? undefined : (flags.diagonal ?? loaded.diagonal);
  const map = isRoads ? loaded : plainMap(loaded);
  const index = (onProgress: (fraction: number) => void): { toBuffer(): Uint8Array; readonly index?: string } =>
    map instanceof RoadNetwork ? map.prepare({ onProgress }) : prepare(map, { diagonal, onProgress });
  const { value: prepared, milliseconds } = timed(() => withProgress('Preparing', index));
  const bytes = prepared.toBuffer();
  await writeWhole(flags.out, bytes);
  const built = { Index: prepared.index, Size: formatBytes(bytes.length), Time: formatDuration(milliseconds) };
  await print([`Wrote ${printable(flags.out)}.`, ...facts({ ...describeMap(map, diagonal), ...built })]);
}

async function saveMesh(file: string, flags: Flags): Promise<void> {
  const { diagonal, profile, prefer } = flags;
  refuseFlags({ diagonal, profile, prefer }, 'a mesh');
  const mesh = await readMeshFile(file, flags);
  const bytes = mesh.toBuffer();
  await writeWhole(flags.out, bytes);
  const built = { Mesh: formatCount(mesh.polygons().length, 'polygon'), Size: formatBytes(bytes.length) };
  await print([`Wrote ${printable(flags.out)}.`, ...facts(built)]);
}

function describeMap(map: RoadNetwork | Graph | Grid | Maze, diagonal = 'never'): Record<string, string> {
  if (map instanceof RoadNetwork) return { Roads: `${map.profile}, ${map.prefer}` };
  if (map instanceof Graph)
    return { Graph: `${formatCount(map.nodeCount, 'node')}, ${formatCount(map.edgeCount, 'edge')}` };
  return { [map instanceof Maze ? 'Maze' : 'Grid']: `${map.width} x ${map.height} cells`, Diagonal: diagonal };
}
