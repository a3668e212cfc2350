/** Lays out a typed exercise on a sheet that is just large enough for its cards. */
import type { Graph, NodeId, Point } from 'wayfast';
import { CARD_HEIGHT, cardWidth, freeSpot, SHEET_MARGIN, SHEET_WIDTHS, sheetOf } from '../model/exercise.js';
import { clamp } from '../model/numbers.js';
import { untangle } from './untangle.js';

/** Room between two cards for an arrow and its cost. */
const GAP = { x: 9, y: 7 };
const ROUNDS = 60;
/** Cards that are pushed further than this share of the sheet's width would lose the layout's shape. */
const LONGEST_PUSH = 0.1;
const GROWTH = 1.08;

interface Placing {
  readonly width: number;
  readonly places: readonly Point[];
}

export function placeNodes(graph: Graph): Placing {
  const ids = graph.nodes();
  const shape = layOut(graph, ids);
  const cards = ids.map((id) => cardWidth(`${id}`));
  for (let width: number = SHEET_WIDTHS.least; ; width = Math.round(width * GROWTH)) {
    const wanted = spreadOver(width, shape);
    const places = pushedApart(width, wanted, cards);
    const isNear = (place: Point, node: number): boolean =>
      Math.hypot(place.x - wanted[node].x, place.y - wanted[node].y) <=
      LONGEST_PUSH * width + cards[node] / 2 - SHEET_MARGIN.x;
    if (places?.every(isNear) || width * GROWTH > SHEET_WIDTHS.most) return { width, places: places ?? wanted };
  }
}

/** Undefined if the cards still crowd each other. */
function pushedApart(width: number, wanted: readonly Point[], cards: readonly number[]): Point[] | undefined {
  const places = wanted.map((place) => ({ ...place }));
  const { height } = sheetOf(width);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [node, place] of places.entries()) {
      const margin = Math.max(cards[node] / 2, SHEET_MARGIN.x);
      place.x = clamp(place.x, margin, width - margin);
      place.y = clamp(place.y, SHEET_MARGIN.y, height - SHEET_MARGIN.y);
    }
    let isCrowded = false;
    for (const [node, one] of places.entries()) {
      for (const [rival, other] of places.slice(0, node).entries()) {
        const overlap = {
          x: (cards[node] + cards[rival]) / 2 + GAP.x - Math.abs(one.x - other.x),
          y: CARD_HEIGHT + GAP.y - Math.abs(one.y - other.y),
        };
        const axis = overlap.x < overlap.y ? 'x' : 'y';
        if (overlap[axis] < 1) continue;
        const push = (overlap[axis] / 2) * (one[axis] < other[axis] ? -1 : 1);
        one[axis] += push;
        other[axis] -= push;
        isCrowded = true;
      }
    }
    if (!isCrowded) return places;
  }
  return undefined;
}

export function withNewcomers(known: readonly (Point | undefined)[], width: number): Placing {
  const taken = known.filter((place) => place !== undefined);
  return { width, places: known.map((place) => place ?? taken[taken.push(freeSpot(width, taken)) - 1]) };
}

/** A file's own positions have y running up. */
function layOut(graph: Graph, ids: readonly NodeId[]): Point[] {
  const given = ids.map((id) => graph.positionOf(id));
  if (given.every((place) => place !== undefined)) return given.map(({ x, y }) => ({ x, y: -y }));
  return [...untangle(graph, ids).values()];
}

/** Stretches each axis to fill the sheet. One along which the points barely differ is centred. */
function spreadOver(width: number, points: readonly Point[]): Point[] {
  const extents = { x: width, y: sheetOf(width).height };
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const spanOf = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);
  const leastSpan = Math.max(spanOf(xs), spanOf(ys)) / 4 || 1;
  const spread = (values: readonly number[], axis: 'x' | 'y'): number[] => {
    const middle = Math.min(...values) + spanOf(values) / 2;
    const stretch = (extents[axis] - 2 * SHEET_MARGIN[axis]) / Math.max(spanOf(values), leastSpan);
    return values.map((value) => extents[axis] / 2 + (value - middle) * stretch);
  };
  const down = spread(ys, 'y');
  return spread(xs, 'x').map((x, node) => ({ x, y: down[node] }));
}
