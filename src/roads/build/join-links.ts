/** Joins segments into links. Most vertices only give a road its shape, and a search need not stop at them. */
import { groupIndexes, integers } from '../../graph/columns.js';
import { FERRY, LOCAL } from '../traits.js';
import { Links } from './links.js';
import type { RoadSegments } from './segments.js';

export interface JoinedLinks {
  readonly links: Links;
  /** The vertex at which each lane begins. */
  readonly laneTails: Int32Array;
  /** For each arc that leaves a junction, the lane that it begins; -1 for the others. */
  readonly lanesByArc: Int32Array;
}

export function joinLinks(segments: RoadSegments): JoinedLinks {
  const tails = segments.tails.values;
  const vertexCount = segments.lons.length;
  const { starts, members: leaving } = groupIndexes(tails, vertexCount);

  const isAlike = (one: number, other: number): boolean =>
    segments.isOpen(one) === segments.isOpen(other) &&
    ((segments.traits.at(one) ^ segments.traits.at(other)) & (LOCAL | FERRY)) === 0;
  const isJunction = new Uint8Array(vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const [one, other] = [leaving[starts[vertex]], leaving[starts[vertex] + 1]];
    const isBend = starts[vertex + 1] - starts[vertex] === 2 && isAlike(one ^ 1, other) && isAlike(other ^ 1, one);
    isJunction[vertex] = isBend ? 0 : 1;
  }
  for (const { path } of segments.restrictions) {
    for (const end of [path[0], path[path.length - 1]]) isJunction[tails[end ^ 1]] = 1;
  }

  // For each point, the arc that leaves it along its link; at a link's last point, the arc that leads back.
  const arcs = integers();
  const firstPoints = integers();
  const laneTails = integers();
  const lanesByArc = new Int32Array(tails.length).fill(-1);
  const isJoined = new Uint8Array(tails.length / 2);
  const follow = (first: number): void => {
    firstPoints.push(arcs.length);
    let arc = first;
    for (;;) {
      arcs.push(arc);
      isJoined[arc >> 1] = 1;
      const head = tails[arc ^ 1];
      if (isJunction[head]) break;
      arc = leaving[starts[head]] === (arc ^ 1) ? leaving[starts[head] + 1] : leaving[starts[head]];
    }
    arcs.push(arc ^ 1);
    for (const end of [first, arc ^ 1]) {
      lanesByArc[end] = laneTails.length;
      laneTails.push(tails[end]);
    }
  };
  for (let arc = 0; arc < tails.length; arc++) if (!isJoined[arc >> 1] && isJunction[tails[arc]]) follow(arc);
  // What is left are rings with no junction. Any vertex of each will do as one.
  for (let arc = 0; arc < tails.length; arc += 2) {
    if (isJoined[arc >> 1]) continue;
    isJunction[tails[arc]] = 1;
    follow(arc);
  }
  firstPoints.push(arcs.length);

  return {
    links: packLinks(segments, arcs.values, firstPoints.values.slice()),
    laneTails: laneTails.values,
    lanesByArc,
  };
}

function packLinks(segments: RoadSegments, arcs: Int32Array, firstPoints: Int32Array): Links {
  const { cost, prefer } = segments.options;
  const points = new Float64Array(2 * arcs.length);
  const heights = new Float64Array(segments.heights.values.every(Number.isNaN) ? 0 : arcs.length);
  const lengths = new Float64Array(arcs.length);
  const durations = new Float64Array(2 * arcs.length);
  const costs = cost || prefer === 'shortest' ? new Float64Array(2 * arcs.length) : durations;
  const traits = new Uint8Array(2 * arcs.length);
  const waits = new Uint8Array(2 * arcs.length);
  const segmentWays = new Int32Array(arcs.length);
  for (let point = 0; point < arcs.length; point++) {
    const arc = arcs[point];
    const vertex = segments.tails.at(arc);
    points[2 * point] = segments.lons.at(vertex);
    points[2 * point + 1] = segments.lats.at(vertex);
    if (heights.length > 0) heights[point] = segments.heights.at(vertex);
    lengths[point] = segments.lengths.at(arc >> 1);
    segmentWays[point] = segments.segmentWays.at(arc >> 1);
    for (let backward = 0; backward < 2; backward++) {
      durations[2 * point + backward] = segments.durations.at(arc ^ backward);
      costs[2 * point + backward] = segments.costs.at(arc ^ backward);
      traits[2 * point + backward] = segments.traits.at(arc ^ backward);
      waits[2 * point + backward] = segments.waitAfter(arc ^ backward);
    }
  }
  return new Links({ firstPoints, points, heights, lengths, durations, costs, traits, waits, segmentWays });
}
