import { type Point, type TraceEvent, WayfastError } from 'wayfast';
import type { Position, RoadNetwork, RoadProfile, RouteStep } from 'wayfast/roads';
import { leavesOpen } from '../../../src/render/index.js';
import type { RouteGuide, Snap } from '../model/network.js';
import type { Line, Routable } from './routable.js';

const HIGHWAY_SPEED = 45;

function pointOf([x, y]: Position): Point {
  return { x, y };
}

function viaOf(stops: readonly Point[] | undefined): Position[] | undefined {
  return stops?.length ? stops.map(({ x, y }) => [x, y]) : undefined;
}

/** Three even steps of whole minutes, which reach about as far as the route does. */
function timesUpTo(seconds: number): number[] {
  const minutes = seconds < Infinity ? Math.max(1, Math.round(seconds / 180)) : 1;
  return [60, 120, 180].map((step) => step * minutes);
}

function keyOf(from: Position, to: Position): string {
  return `${from[0]},${from[1]} ${to[0]},${to[1]}`;
}

export function routableRoads(network: RoadNetwork, fixedProfile: RoadProfile | undefined): Routable {
  let roads = network;
  const [, south, , north] = roads.bounds;
  // A trace names only junctions, and the road between two of them may wind.
  const bends = new Map<string, Position[]>();
  for (const { coordinates } of roads.lines()) {
    if (coordinates.length > 2) bends.set(keyOf(coordinates[0], coordinates[coordinates.length - 1]), coordinates);
  }
  function pathTo({ parent, node }: TraceEvent<Position>): Point[] {
    if (!parent) return [];
    const road = bends.get(keyOf(parent, node)) ?? bends.get(keyOf(node, parent))?.toReversed();
    return (road ?? [parent, node]).map(pointOf);
  }

  return {
    kind: 'roads',
    fixedProfile,
    prefer: roads.prefer,
    labels: [],
    aspect: Math.cos((((south + north) / 2) * Math.PI) / 180),
    get isPrepared(): boolean {
      return roads.isPrepared;
    },
    *lines(): Iterable<Line> {
      for (const { coordinates, speed } of roads.lines()) {
        yield { points: coordinates.map(pointOf), isHighway: speed >= HIGHWAY_SPEED };
      }
    },
    prepare(onProgress): void {
      roads = roads.prepare({ onProgress });
    },
    snap(points): (Snap | undefined)[] {
      // A route passes over the nearest road if that one leads nowhere, so only routes can tell.
      const legs = points.slice(1).map(({ x, y }, leg) => roads.route([points[leg].x, points[leg].y], [x, y]));
      return points.map((chosen, index) => {
        const { geometry, properties } = legs[Math.max(index - 1, 0)];
        const used = geometry?.coordinates.at(index === 0 ? 0 : -1);
        return used && { chosen, used: pointOf(used), metres: properties.snapDistances?.[index === 0 ? 0 : 1] };
      });
    },
    guide({ ends, stops, isochrones }): RouteGuide {
      const [from, to] = ends.map(({ x, y }) => [x, y]);
      const areas = isochrones
        ? roads.isochrones(from, timesUpTo(roads.route(from, to, { via: viaOf(stops) }).properties.duration)).features
        : [];
      let steps: RouteStep[] | undefined;
      try {
        steps = roads.route(from, to, { via: viaOf(stops), steps: true }).properties.steps ?? [];
      } catch (error) {
        if (!(error instanceof WayfastError && error.details.option === 'steps')) throw error;
      }
      return { steps, areas };
    },
    between: (from, to, stops) => (searchKind, onExpand) => {
      const route = roads.route([from.x, from.y], [to.x, to.y], {
        via: viaOf(stops),
        algorithm: searchKind === 'prepared' ? 'auto' : searchKind,
        trace: onExpand && ((event) => leavesOpen(event) && onExpand(pathTo(event))),
      });
      const { cost, stats } = route.properties;
      return { path: route.geometry?.coordinates.map(pointOf) ?? [], cost, expanded: stats.expanded, route };
    },
  };
}
