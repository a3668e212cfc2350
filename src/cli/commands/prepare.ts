import { Command } from 'commander';
import type { LoadedMap } from '../../formats/index.js';
import { type DiagonalRule, Graph, Maze, prepare } from '../../index.js';
import { printable } from '../../render/index.js';
import { RoadNetwork } from '../../roads/index.js';
import { addReaderFlags, plainMap, type ReaderFlags } from '../files/maps.js';
import { addRoadFlags, type RoadFlags, readMapOrRoads } from '../files/roads.js';
import { checkOutput, writeWhole } from '../files/write.js';
import { examples, refuseFlags } from '../flags.js';
import { diagonalFlag } from '../search/search-flags.js';
import { formatBytes, formatCount, formatDuration, timed } from '../terminal/figures.js';
import { facts, print } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

interface Flags extends ReaderFlags, RoadFlags {
  readonly out: string;
  readonly diagonal?: DiagonalRule | undefined;
}

/** A map that has been read: what to say of it, and how to index it. */
interface Job {
  readonly about: Readonly<Record<string, string | undefined>>;
  index(onProgress: (fraction: number) => void): { toBuffer(): Uint8Array; readonly index?: string };
}

export function command(): Command {
  const prepareCommand = new Command('prepare')
    .summary('index a map once, so that later searches are quicker')
    .description(
      'Build an index for a graph, grid, maze or road network that does not change, and save it with the map.',
    )
    .argument('<file>', 'the map, or - for standard input')
    .requiredOption('-o, --out <file>', 'where to save it; an old file stays whole until the new one is')
    .addOption(diagonalFlag());
  return addReaderFlags(addRoadFlags(prepareCommand))
    .addHelpText(
      'after',
      examples({
        'wayfast prepare rome.gr.gz -o rome.wayfast': 'then: wayfast solve rome.wayfast --from 1 --to 900',
        'wayfast prepare level.txt --diagonal no-obstacles -o level.wayfast': 'a grid, for one rule of movement',
        'wayfast prepare monaco.osm.pbf --profile bike -o monaco.wayfast': 'then: wayfast route monaco.wayfast ...',
      }),
    )
    .action(save);
}

async function save(file: string, flags: Flags): Promise<void> {
  checkOutput(flags.out, file);
  const loaded = await readMapOrRoads(file, flags);
  const job = loaded instanceof RoadNetwork ? roadJob(loaded, flags) : mapJob(loaded, flags);
  const { value: prepared, milliseconds } = timed(() => withProgress('Preparing', job.index));
  const bytes = prepared.toBuffer();
  await writeWhole(flags.out, bytes);
  await print([
    `Wrote ${printable(flags.out)}.`,
    ...facts({
      ...job.about,
      Index: prepared.index,
      Size: formatBytes(bytes.length),
      Time: formatDuration(milliseconds),
    }),
  ]);
}

function roadJob(roads: RoadNetwork, flags: Flags): Job {
  refuseFlags({ diagonal: flags.diagonal }, 'a road network');
  return {
    about: { Roads: `${roads.profile}, ${roads.prefer}` },
    index: (onProgress) => roads.prepare({ onProgress }),
  };
}

function mapJob(loaded: LoadedMap, flags: Flags): Job {
  const map = plainMap(loaded);
  const { diagonal = loaded.diagonal } = flags;
  const about =
    map instanceof Graph
      ? { Graph: `${formatCount(map.nodeCount, 'node')}, ${formatCount(map.edgeCount, 'edge')}` }
      : {
          [map instanceof Maze ? 'Maze' : 'Grid']: `${map.width} x ${map.height} cells`,
          Diagonal: diagonal ?? 'never',
        };
  return { about, index: (onProgress) => prepare(map, { diagonal, onProgress }) };
}
