/**
 * Shortest paths by a visibility graph, among convex obstacles with small whole-number coordinates. It shares no code
 * with the mesh. Obstacles are taken to be a hair larger, which closes the points where they touch. Each vertex has
 * stand-ins just beyond that hair, which decide what it sees; lengths are measured between the true points.
 */
const HAIR = 1e-8;
const STAND_IN = 1e-4;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function box(left, top, right, bottom) {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function sidesOf(ring) {
  return ring.map((point, at) => [point, ring[(at + 1) % ring.length]]);
}

export function distanceToSegment(point, a, b) {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  const share = Math.max(0, Math.min(1, along || 0));
  return distance(point, { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
}

function isSeparatedAlong(x, y, ring, a, b, margin) {
  let [least, most] = [Infinity, -Infinity];
  for (const point of ring) {
    least = Math.min(least, point.x * x + point.y * y);
    most = Math.max(most, point.x * x + point.y * y);
  }
  const room = margin * (Math.abs(x) + Math.abs(y));
  const atA = a.x * x + a.y * y;
  const atB = b.x * x + b.y * y;
  return Math.min(atA, atB) > most + room || Math.max(atA, atB) < least - room;
}

/** Whether a segment misses a convex ring that is grown by a margin. */
export function misses(ring, a, b, margin = HAIR) {
  return (
    isSeparatedAlong(1, 0, ring, a, b, margin) ||
    isSeparatedAlong(0, 1, ring, a, b, margin) ||
    isSeparatedAlong(a.y - b.y, b.x - a.x, ring, a, b, margin) ||
    sidesOf(ring).some(([p, q]) => isSeparatedAlong(p.y - q.y, q.x - p.x, ring, a, b, margin))
  );
}

export class VisibilityGraph {
  constructor(size, obstacles) {
    const far = 10 * size;
    const outside = [
      box(-far, -far, 0, far),
      box(size, -far, far, far),
      box(-far, -far, far, 0),
      box(-far, size, far, far),
    ];
    this.obstacles = [...obstacles, ...outside];
    const vertices = new Map(obstacles.flat().map((point) => [`${point.x} ${point.y}`, point]));
    this.nodes = [...vertices.values()].flatMap((point) =>
      this.standIns(point, box(-2 * HAIR, -2 * HAIR, 2 * HAIR, 2 * HAIR)),
    );
    this.lengths = this.nodes.map((a) => this.nodes.map((b) => this.lengthBetween(a, b)));
  }

  standIns(point, offsets) {
    return offsets
      .map(({ x, y }) => ({ x: point.x + x, y: point.y + y, point }))
      .filter((node) => this.obstacles.every((ring) => misses(ring, node, node)));
  }

  lengthBetween(a, b) {
    return this.obstacles.every((ring) => misses(ring, a, b)) ? distance(a.point, b.point) : Infinity;
  }

  /** A stand-in in each free sector round an end. */
  endsAt(point) {
    const angles = this.obstacles
      .flatMap(sidesOf)
      .filter(([a, b]) => distanceToSegment(point, a, b) < HAIR)
      .flatMap(([a, b]) => [Math.atan2(b.y - a.y, b.x - a.x), Math.atan2(a.y - b.y, a.x - b.x)])
      .sort((a, b) => a - b);
    const middles = angles.map((angle, at) => (angle + (angles[at + 1] ?? angles[0] + 2 * Math.PI)) / 2);
    const offsets = middles.map((angle) => ({ x: STAND_IN * Math.cos(angle), y: STAND_IN * Math.sin(angle) }));
    return this.standIns(point, [{ x: 0, y: 0 }, ...offsets]);
  }

  cost(from, to) {
    const [starts, goals] = [this.endsAt(from), this.endsAt(to)];
    const least = (ends, node) => Math.min(...ends.map((end) => this.lengthBetween(end, node)));
    const costs = this.nodes.map((node) => least(starts, node));
    const open = new Set(costs.keys());
    while (open.size > 0) {
      const next = [...open].reduce((a, b) => (costs[b] < costs[a] ? b : a));
      open.delete(next);
      for (const other of open) costs[other] = Math.min(costs[other], costs[next] + this.lengths[next][other]);
    }
    return Math.min(
      ...goals.map((goal) => least(starts, goal)),
      ...this.nodes.map((node, at) => costs[at] + least(goals, node)),
    );
  }
}
