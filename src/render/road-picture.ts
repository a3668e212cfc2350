/** Draws a route among the roads around it, north up. */
import type { Point } from '../index.js';
import type { Position, RoadNetwork } from '../roads/index.js';
import { COLOURS, mix } from './colours.js';
import { drawNumber } from './numerals.js';
import { drawEnds, drawPicture, drawRoute, type PictureFormat } from './picture.js';

interface RoadScene {
  readonly roads: RoadNetwork;
  readonly start: Position;
  readonly goal: Position;
  /** Those between the start and the goal, in the order of travel. */
  readonly stops: readonly Position[];
  /** Without one, the whole network is shown. */
  readonly path?: readonly Position[];
}

const LONGER_SIDE = 1400;
const SHORTEST_SIDE = 800;
/** The space on each side of a route, as a share of its extent. */
const ROUTE_MARGIN = 0.2;
const NETWORK_MARGIN = 0.03;
/** About 300 metres. */
const LEAST_EXTENT = 0.003;
const STOP_RADIUS = 15;

/** Slowest first, so that main roads are drawn over side streets. */
const ROAD_STYLES = [
  { below: 20, width: 1, darkness: 0.45 },
  { below: 45, width: 1.4, darkness: 0.5 },
  { below: 85, width: 2.2, darkness: 0.65 },
  { below: Infinity, width: 3, darkness: 0.8 },
];

interface Frame {
  readonly width: number;
  readonly height: number;
  place(position: Position): Point;
}

export function drawRoads({ roads, start, goal, stops, path }: RoadScene, format: PictureFormat): Uint8Array {
  const [west, south, east, north] = roads.bounds;
  const corners = [
    [west, south],
    [east, north],
  ];
  const { width, height, place } = path
    ? frameAround([start, goal, ...path], ROUTE_MARGIN)
    : frameAround(corners, NETWORK_MARGIN);
  const layers = ROAD_STYLES.map((): Point[][] => []);
  for (const { coordinates, speed } of roads.lines()) {
    const points = coordinates.map(place);
    const isOutside =
      points.every(({ x }) => x < 0) ||
      points.every(({ y }) => y < 0) ||
      points.every(({ x }) => x > width) ||
      points.every(({ y }) => y > height);
    if (!isOutside) layers[ROAD_STYLES.findIndex(({ below }) => Math.round(speed) < below)].push(points);
  }
  const title = path ? 'A route on a road network' : 'A road network with no route';
  return drawPicture(format, { width, height, background: COLOURS.ground, title }, (canvas) => {
    ROAD_STYLES.forEach((style, layer) => {
      const colour = mix(COLOURS.ground, COLOURS.wall, style.darkness);
      for (const points of layers[layer]) canvas.line(points, colour, style.width);
    });
    const line = path?.map(place) ?? [];
    drawRoute(canvas, line, 5);
    stops.forEach((stop, index) => {
      const centre = path ? nearestTo(place(stop), line) : place(stop);
      canvas.circle(centre, STOP_RADIUS, COLOURS.paper);
      canvas.circle(centre, STOP_RADIUS - 2, COLOURS.wall);
      drawNumber(canvas, index + 1, centre, STOP_RADIUS * 1.2, COLOURS.paper);
    });
    drawEnds(canvas, place(start), [place(goal)], 11);
  });
}

/** A route's line has a point where each stop meets the road. */
function nearestTo({ x, y }: Point, line: readonly Point[]): Point {
  const gapTo = (point: Point): number => (point.x - x) ** 2 + (point.y - y) ** 2;
  return line.reduce((nearest, point) => (gapTo(point) < gapTo(nearest) ? point : nearest));
}

/** A plane that is true to scale at the middle of these positions, and holds them all. */
function frameAround(positions: readonly Position[], margin: number): Frame {
  const [lons, lats] = [0, 1].map((axis) => {
    const least = positions.reduce((low, position) => Math.min(low, position[axis]), Infinity);
    const most = positions.reduce((high, position) => Math.max(high, position[axis]), -Infinity);
    return { middle: (least + most) / 2, extent: most - least };
  });
  const narrowing = Math.cos((lats.middle * Math.PI) / 180);
  const extent = Math.max(lons.extent * narrowing, lats.extent, LEAST_EXTENT);
  const scale = LONGER_SIDE / (extent * (1 + 2 * margin));
  const [width, height] = [lons.extent * narrowing, lats.extent].map((side) =>
    Math.max(SHORTEST_SIDE, Math.round((side + 2 * margin * extent) * scale)),
  );
  return {
    width,
    height,
    place: ([lon, lat]) => ({
      x: width / 2 + (lon - lons.middle) * narrowing * scale,
      y: height / 2 - (lat - lats.middle) * scale,
    }),
  };
}
