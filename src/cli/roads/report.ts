/** Prints and draws a route, for `route` and `trip`. */
import type { Command } from 'commander';
import { drawRoads, printable, toJson } from '../../render/index.js';
import type { Position, RoadNetwork, Route, RouteStep } from '../../roads/index.js';
import { pictureFormat, writeWhole } from '../files/write.js';
import { formatMetres, formatSeconds } from '../terminal/figures.js';
import { facts, note, print } from '../terminal/output.js';
import { openRoads, type QueryFlags } from './flags.js';

export interface ReportFlags extends QueryFlags {
  readonly steps?: boolean;
  readonly json?: boolean;
  readonly out?: string;
}

export function addReportFlags(command: Command): Command {
  return command
    .option('--steps', 'give turn-by-turn directions')
    .option('--json', 'print a GeoJSON Feature with distance (metres), duration (seconds) and the whole line')
    .option('-o, --out <picture>', 'draw the route and the roads around it, as .png or .svg');
}

/** `given` are the positions that the route was asked to visit, with its ends. */
export async function reportRoute(
  file: string,
  flags: ReportFlags,
  given: readonly Position[],
  find: (roads: RoadNetwork) => Route,
): Promise<void> {
  const picture = flags.out === undefined ? undefined : { path: flags.out, format: pictureFormat(flags.out) };
  const roads = await openRoads(file, flags);
  const route = find(roads);
  if (picture) {
    const path = route.geometry?.coordinates;
    const line = path ?? given;
    const { order, legs } = route.properties;
    // Each leg but the last ends at a stop on the way.
    const stops = (order?.map((stop) => given[stop]) ?? given).slice(1, legs?.length ?? -1);
    await writeWhole(
      picture.path,
      drawRoads({ roads, path, stops, start: line[0], goal: line[line.length - 1] }, picture.format),
    );
  }
  if (flags.json) await print(toJson(route));
  else if (route.geometry) {
    const kind = `${roads.prefer} by ${roads.profile}`.replace('by foot', 'on foot');
    await print([...summary(route, kind), ...directions(route.properties.steps)]);
  }
  if (route.geometry) return;
  note(`No route. ${route.properties.message}`);
  process.exitCode = 1;
}

function summary({ geometry, properties }: Route, kind: string): string[] {
  const { distance, duration, snapDistances = [0, 0], order, legs = [] } = properties;
  const [start, goal] = [0, -1].map((end) => {
    const spot = geometry?.coordinates.at(end)?.map((degrees) => Number(degrees.toFixed(6)));
    const moved = snapDistances[-end];
    return `${spot?.join(',')}${moved < 0.5 ? '' : ` (${formatMetres(moved)} from the position given)`}`;
  });
  const legFacts = legs.map((leg, index) => [
    `Leg ${index + 1}`,
    `${formatMetres(leg.distance)}, ${formatSeconds(leg.duration)}`,
  ]);
  return facts({
    Route: kind,
    Distance: formatMetres(distance),
    Duration: formatSeconds(duration),
    From: start,
    To: goal,
    Order: order?.join(', '),
    ...Object.fromEntries(legFacts),
  });
}

function directions(steps: readonly RouteStep[] | undefined): string[] {
  if (!steps) return [];
  const lines = steps.map(({ type, instruction, distance }, index) => {
    const number = `${index + 1}.`.padStart(`${steps.length}.`.length);
    return `${number} ${printable(instruction)}${type === 'arrive' ? '' : ` (${formatMetres(distance)})`}`;
  });
  return ['', ...lines];
}
