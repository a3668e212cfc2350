import { Command, InvalidArgumentError } from 'commander';
import { drawRoads, toJson } from '../../render/index.js';
import type { Position, Route, RouteOptions } from '../../roads/index.js';
import { ROAD_ALGORITHMS } from '../../roads/names.js';
import { addRoadFlags, type RoadFlags, readRoadFile, snapFlag } from '../files/roads.js';
import { pictureFormat, writeWhole } from '../files/write.js';
import { choice } from '../flags.js';
import { partsOfPoint } from '../search/places.js';
import { formatMetres, formatSeconds } from '../terminal/figures.js';
import { facts, note, print } from '../terminal/output.js';

interface Flags extends RoadFlags, Omit<RouteOptions, 'trace'> {
  readonly from: Position;
  readonly to: Position;
  readonly json?: boolean;
  readonly out?: string;
}

export const EXAMPLES = {
  'wayfast route monaco.osm.pbf --from 7.4197,43.7311 --to 7.4277,43.7396': 'the fastest drive',
  'wayfast route town.geojson --from 9.51,47.14 --to 9.53,47.16 --profile foot --out walk.png': 'draw a walk',
  'wayfast route town.wayfast --from 9.51,47.14 --to 9.53,47.16 --json': 'use a file from wayfast prepare',
};

export function command(): Command {
  const route = new Command('route')
    .summary('find a route on a street map')
    .description('Find the best route between two positions, each moved to the nearest road that the profile may use.')
    .argument('<file>', 'OpenStreetMap PBF or XML, GeoJSON lines or a prepared .wayfast file; - for standard input')
    .requiredOption('--from <lon,lat>', 'the start, longitude first', position)
    .requiredOption('--to <lon,lat>', 'the goal', position)
    .option('--json', 'print a GeoJSON Feature with distance (metres), duration (seconds) and the whole line')
    .option('-o, --out <picture>', 'draw the route and the roads around it, as .png or .svg');
  return addRoadFlags(route)
    .addOption(snapFlag())
    .addOption(choice('--algorithm <name>', 'each is exact; by default auto', ROAD_ALGORITHMS))
    .action(findRoute);
}

function position(text: string): Position {
  const numbers = partsOfPoint(text);
  if (
    [2, 3].includes(numbers.length) &&
    numbers.every((number) => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(number))
  ) {
    return numbers.map(Number);
  }
  throw new InvalidArgumentError('Write longitude,latitude in degrees with decimal points, such as 7.4197,43.7311.');
}

async function findRoute(file: string, flags: Flags): Promise<void> {
  const { from, to, algorithm, maxSnapDistance } = flags;
  const picture = flags.out === undefined ? undefined : { path: flags.out, format: pictureFormat(flags.out) };
  const roads = await readRoadFile(file, flags);
  const route = roads.route(from, to, { algorithm, maxSnapDistance });
  if (picture) {
    const path = route.geometry?.coordinates;
    const scene = { roads, path, start: path?.[0] ?? from, goal: path?.at(-1) ?? to };
    await writeWhole(picture.path, drawRoads(scene, picture.format));
  }
  if (flags.json) await print(toJson(route));
  else if (route.geometry)
    await print(summary(route, `${roads.prefer} by ${roads.profile}`.replace('by foot', 'on foot')));
  if (route.geometry) return;
  note(`No route. ${route.properties.message}`);
  process.exitCode = 1;
}

function summary({ geometry, properties }: Route, kind: string): string[] {
  const { distance, duration, snapDistances = [0, 0] } = properties;
  const [start, goal] = [0, -1].map((end) => {
    const spot = geometry?.coordinates.at(end)?.map((degrees) => Number(degrees.toFixed(6)));
    const moved = snapDistances[-end];
    return `${spot?.join(',')}${moved < 0.5 ? '' : ` (${formatMetres(moved)} from the position given)`}`;
  });
  return facts({
    Route: kind,
    Distance: formatMetres(distance),
    Duration: formatSeconds(duration),
    From: start,
    To: goal,
  });
}
