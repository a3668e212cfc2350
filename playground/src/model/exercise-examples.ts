/** The built-in graph exercises. */
import type { Exercise, GraphSettings } from './exercise.js';

type NodeRow = readonly [h: number, x: number, y: number];

/** The first node is the start, and the last the goal. An edge is named by the letters of its ends. */
function exercise(name: string, nodes: Record<string, NodeRow>, costs: Record<string, number>): Exercise {
  const names = Object.keys(nodes);
  return {
    name,
    width: 100,
    nodes: Object.entries(nodes).map(([letter, [h, x, y]]) => ({ name: letter, h, x, y })),
    edges: Object.entries(costs).map(([[from, to], cost]) => ({
      from: names.indexOf(from),
      to: names.indexOf(to),
      cost,
    })),
    directed: true,
    start: 0,
    goals: [names.length - 1],
  };
}

const SEVEN: Record<string, NodeRow> = {
  S: [8, 9, 31],
  A: [6, 37, 7],
  B: [5, 40, 31],
  C: [7, 37, 55],
  D: [2, 69, 12],
  E: [3, 69, 50],
  G: [0, 91, 31],
};
const SEVEN_COSTS = { SA: 3, SB: 5, SC: 2, AB: 1, AD: 6, BD: 3, BE: 3, CE: 4, DG: 3, EG: 6 };

export const EXERCISES: readonly Exercise[] = [
  exercise('Seven nodes', SEVEN, SEVEN_COSTS),
  exercise('Inadmissible', { ...SEVEN, A: [12, 37, 7] }, SEVEN_COSTS),
  exercise(
    'Inconsistent',
    { S: [2, 9, 31], A: [5, 34, 10], B: [1, 34, 52], C: [1, 59, 31], G: [0, 91, 31] },
    { SA: 1, SB: 2, AC: 1, BC: 2, CG: 4 },
  ),
];

export const BLANK_EXERCISE: Exercise = exercise('My graph', { S: [0, 9, 31], G: [0, 91, 31] }, {});

export const FIRST_GRAPH: GraphSettings = {
  ...EXERCISES[0],
  mode: 'steps',
  method: { algorithm: 'astar', weight: 1 },
  rival: { algorithm: 'greedy', weight: 1 },
};
