/** Finds the nearest point on a road, through an R-tree of short runs of segments. */
import Flatbush from 'flatbush';
import { integers } from '../../graph/columns.js';
import { METRES_PER_DEGREE, metresBetween, RADIANS_PER_DEGREE } from '../geo.js';
import type { Position, RoadPoint } from '../types.js';
import { LinkPoint, type Links } from './links.js';

const SEGMENTS_PER_RUN = 8;
const FIRST_RADIUS = 16;
const HALF_THE_WORLD = 360 * METRES_PER_DEGREE;
/** Places less than this many metres apart are the same spot. */
const SAME_SPOT = 1e-4;

/** A position on the network. It lies on several links where roads meet, or are drawn over each other. */
export interface SnappedPoint extends RoadPoint {
  readonly places: readonly LinkPoint[];
}

/** A place, and how many metres east, north and up it is from the position sought. */
interface Candidate extends LinkPoint {
  readonly east: number;
  readonly north: number;
  readonly up: number;
  readonly distance: number;
}

export class Snapper {
  readonly tree: Flatbush;

  constructor(
    private readonly links: Links,
    /** The first segment of each run. */
    readonly runs: Int32Array,
    readonly treeBytes: Uint8Array,
  ) {
    this.tree = Flatbush.from(treeBytes.buffer, treeBytes.byteOffset);
  }

  static build(links: Links): Snapper {
    const { firstPoints, points } = links.arrays;
    const runs = integers();
    for (let link = 0; link < links.count; link++) {
      for (let first = firstPoints[link]; first < firstPoints[link + 1] - 1; first += SEGMENTS_PER_RUN)
        runs.push(first);
    }
    const tree = new Flatbush(runs.length);
    for (const first of runs.values) {
      let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
      for (let point = runEnd(links, links.linkOf(first), first); point >= first; point--) {
        west = Math.min(west, points[2 * point]);
        east = Math.max(east, points[2 * point]);
        south = Math.min(south, points[2 * point + 1]);
        north = Math.max(north, points[2 * point + 1]);
      }
      tree.add(west, south, east, north);
    }
    tree.finish();
    return new Snapper(links, runs.values.slice(), new Uint8Array(tree.data));
  }

  /** The nearest point within `reach` metres, on a link that `accepts`. */
  nearest(position: Position, reach: number, accepts?: (link: number) => boolean): SnappedPoint | undefined {
    const limit = Math.min(reach + SAME_SPOT, HALF_THE_WORLD);
    for (let radius = FIRST_RADIUS; ; radius *= 4) {
      const candidates = this.within(position, Math.min(radius, limit), accepts);
      if (candidates.length > 0) return this.nearestAmong(candidates, position);
      if (radius >= limit) return undefined;
    }
  }

  /** The ends of the segments that are in a box, and of some that are near it. */
  *strokesIn(
    [west, south, east, north]: readonly number[],
    accepts: (link: number) => boolean,
  ): Generator<[number, number, number, number]> {
    const { links, runs } = this;
    const { points } = links.arrays;
    for (const run of this.tree.search(west, south, east, north)) {
      const link = links.linkOf(runs[run]);
      if (!accepts(link)) continue;
      for (let segment = runs[run], end = runEnd(links, link, segment); segment < end; segment++) {
        yield [points[2 * segment], points[2 * segment + 1], points[2 * segment + 2], points[2 * segment + 3]];
      }
    }
  }

  /** Distances are measured on a plane that is true to scale at the position. */
  private within(position: Position, radius: number, accepts: ((link: number) => boolean) | undefined): Candidate[] {
    const { links } = this;
    const { points, heights, costs } = links.arrays;
    const [lon, lat, height] = position;
    const metresPerLon = METRES_PER_DEGREE * Math.cos(lat * RADIANS_PER_DEGREE);
    const [lonReach, latReach] = [(radius + SAME_SPOT) / metresPerLon, (radius + SAME_SPOT) / METRES_PER_DEGREE];
    const hasHeights = typeof height === 'number' && heights.length > 0;
    const candidates: Candidate[] = [];
    let least = radius;
    for (const run of this.tree.search(lon - lonReach, lat - latReach, lon + lonReach, lat + latReach)) {
      const link = links.linkOf(this.runs[run]);
      if (accepts && !accepts(link)) continue;
      for (let segment = this.runs[run], end = runEnd(links, link, segment); segment < end; segment++) {
        if (costs[2 * segment] === Infinity && costs[2 * segment + 1] === Infinity) continue;
        const fromEast = (points[2 * segment] - lon) * metresPerLon;
        const fromNorth = (points[2 * segment + 1] - lat) * METRES_PER_DEGREE;
        const fromUp = hasHeights ? (heights[segment] || 0) - height : 0;
        const alongEast = (points[2 * segment + 2] - lon) * metresPerLon - fromEast;
        const alongNorth = (points[2 * segment + 3] - lat) * METRES_PER_DEGREE - fromNorth;
        const alongUp = hasHeights ? (heights[segment + 1] || 0) - height - fromUp : 0;
        const projected = -(fromEast * alongEast + fromNorth * alongNorth + fromUp * alongUp);
        const fraction = projected > 0 ? Math.min(1, projected / squared(alongEast, alongNorth, alongUp)) : 0;
        const east = fromEast + fraction * alongEast;
        const north = fromNorth + fraction * alongNorth;
        const up = fromUp + fraction * alongUp;
        const distance = Math.sqrt(squared(east, north, up));
        if (distance > least + SAME_SPOT) continue;
        least = Math.min(least, distance);
        candidates.push({ link, segment, fraction, east, north, up, distance });
      }
    }
    return candidates;
  }

  private nearestAmong(candidates: readonly Candidate[], [lon, lat]: Position): SnappedPoint {
    const best = candidates.reduce((nearest, other) => (other.distance < nearest.distance ? other : nearest));
    const isAtBest = ({ east, north, up }: Candidate): boolean =>
      squared(east - best.east, north - best.north, up - best.up) < SAME_SPOT ** 2;
    const places = candidates
      .filter(isAtBest)
      .map(({ link, segment, fraction }) => new LinkPoint(link, segment, fraction));
    const position = this.links.positionAt(best);
    return { position, distance: Math.hypot(metresBetween(lon, lat, position[0], position[1]), best.up), places };
  }
}

/** The last point of the run that begins at `first`. */
function runEnd(links: Links, link: number, first: number): number {
  return Math.min(first + SEGMENTS_PER_RUN, links.arrays.firstPoints[link + 1] - 1);
}

function squared(east: number, north: number, up: number): number {
  return east * east + north * north + up * up;
}
