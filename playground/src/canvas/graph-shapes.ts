/** Where an exercise's nodes and edges lie on the screen, for drawing them and for finding what is pressed. */
import type { Point } from 'wayfast';
import { CARD_HEIGHT, cardWidth, type Exercise, type Part, TEXT_SIZE } from '../model/exercise.js';
import { nearestWithin } from '../model/numbers.js';
import { distance, type Viewport } from './camera.js';

const LARGEST_TEXT = 17;
/** In multiples of the text's size. */
const BEND = 2.6;
const EDGE_REACH = 14;
const EDGE_SAMPLES = 24;
/** Off the middle, where two edges that cross would put their costs on each other. */
const COST_PLACE = 0.44;

export interface Card extends Point {
  readonly width: number;
  readonly height: number;
}

/** A quadratic curve from one card's border to another's. */
export interface Curve {
  readonly from: Point;
  readonly control: Point;
  readonly to: Point;
  readonly label: Point;
}

export class GraphShapes {
  readonly textSize: number;
  readonly cards: readonly Card[];
  readonly curves: readonly Curve[];

  constructor({ nodes, edges }: Exercise, viewport: Viewport) {
    const size = Math.min(viewport.scale * TEXT_SIZE, LARGEST_TEXT);
    this.textSize = size;
    this.cards = nodes.map((node) => ({
      ...viewport.toScreen(node),
      width: (cardWidth(node.name) * size) / TEXT_SIZE,
      height: (CARD_HEIGHT * size) / TEXT_SIZE,
    }));
    // Edges between the same two nodes fan out.
    const pairs = edges.map(({ from, to }) => Math.min(from, to) * nodes.length + Math.max(from, to));
    const laneCounts = new Uint16Array(nodes.length ** 2);
    const lanes = pairs.map((pair) => laneCounts[pair]++);
    this.curves = edges.map(({ from, to }, edge) => {
      const lane = (lanes[edge] - (laneCounts[pairs[edge]] - 1) / 2) * (from < to ? 1 : -1);
      return curveBetween(this.cards[from], this.cards[to], lane * BEND * size);
    });
  }

  nodeAt({ x, y }: Point): number {
    return this.cards.findLastIndex(
      (card) => Math.abs(x - card.x) <= card.width / 2 && Math.abs(y - card.y) <= card.height / 2,
    );
  }

  partAt(point: Point): Part | undefined {
    const node = this.nodeAt(point);
    if (node >= 0) return { kind: 'node', index: node };
    const gaps = this.curves.map((curve) =>
      Math.min(
        ...Array.from({ length: EDGE_SAMPLES + 1 }, (_, at) => distance(point, along(curve, at / EDGE_SAMPLES))),
      ),
    );
    const edge = nearestWithin(gaps, EDGE_REACH);
    return edge >= 0 ? { kind: 'edge', index: edge } : undefined;
  }
}

function curveBetween(one: Card, other: Card, bend: number): Curve {
  const turn = bend / (distance(one, other) || 1);
  const control = {
    x: (one.x + other.x) / 2 - (other.y - one.y) * turn,
    y: (one.y + other.y) / 2 + (other.x - one.x) * turn,
  };
  const ends = { from: borderTowards(one, control), control, to: borderTowards(other, control) };
  return { ...ends, label: along(ends, COST_PLACE) };
}

function borderTowards({ x, y, width, height }: Card, target: Point): Point {
  const [across, down] = [target.x - x, target.y - y];
  const share = Math.min(width / 2 / Math.abs(across), height / 2 / Math.abs(down), 1);
  return { x: x + across * share, y: y + down * share };
}

function along({ from, control, to }: Omit<Curve, 'label'>, share: number): Point {
  const mix = (axis: 'x' | 'y'): number =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * to[axis];
  return { x: mix('x'), y: mix('y') };
}
