/** Reads the ends of queries from cells, as spreadsheets write them. */

import { type Graph, type NodeId, type Point, WayfastError } from '../../index.js';
import { describe } from '../../render/index.js';
import { nodeNamed, partsOfPoint, placeNamed } from '../search/places.js';
import type { Ends } from './queries.js';

/** In many countries, 1.000 means a thousand. */
const PERHAPS_THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;

/** With either decimal mark. NaN for a cell that is not a number. */
function numberIn(cell: string): number {
  return NUMBER.test(cell) ? Number(cell.replace(',', '.')) : Number.NaN;
}

function wholeIn(cell: string): number {
  const number = numberIn(cell);
  return Number.isInteger(number) && !PERHAPS_THOUSANDS.test(cell) ? number : Number.NaN;
}

function quote(cell: string): string {
  return cell ? describe(cell) : 'An empty cell';
}

/** Two cells as they are, or the two parts of one such as "(3, 4)". */
function pairIn(cells: readonly string[], example: string): readonly string[] {
  const pair = cells.length === 2 ? cells.map((cell) => cell.replace('−', '-')) : partsOfPoint(cells[0]);
  if (pair.length === 2) return pair;
  throw new WayfastError('invalid-point', `${quote(cells[0])} is not a pair of numbers, such as ${example}.`);
}

/** One cell may also name one of the map's places. */
export function cellEnds(places: ReadonlyMap<string, Point>): Ends {
  const coordinate = (cell: string): number => {
    const whole = wholeIn(cell);
    if (!Number.isNaN(whole)) return whole;
    throw new WayfastError('invalid-point', `${quote(cell)} is not a coordinate. Give a whole number in plain digits.`);
  };
  return {
    axes: ['x', 'y'],
    parse(cells): Point {
      const place = cells.length === 1 && placeNamed(places, cells[0]);
      if (place) return place;
      const [x, y] = pairIn(cells, '3,4').map(coordinate);
      return { x, y };
    },
  };
}

export function nodeEnds(graph: Graph): Ends {
  return {
    axes: [],
    parse([cell]): NodeId {
      const id = nodeNamed(graph, cell, String(Number(cell)) === cell ? Number(cell) : wholeIn(cell));
      if (id !== undefined) return id;
      throw new WayfastError('unknown-node', `${quote(cell)} is not a node of the graph. Check its spelling.`);
    },
  };
}

export const POSITION_ENDS: Ends = {
  axes: ['lon', 'lat'],
  parse: (cells) =>
    pairIn(cells, '7.42,43.73').map((cell) => {
      // Degrees never reach a thousand, so any mark in them is a decimal one.
      const degrees = numberIn(cell);
      if (!Number.isNaN(degrees)) return degrees;
      throw new WayfastError(
        'invalid-point',
        `${quote(cell)} is not a coordinate. Give decimal degrees, such as 7.42.`,
      );
    }),
};
