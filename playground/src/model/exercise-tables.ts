/** An exercise and its answer as tables, each with a header. */
import { type Exercise, edgeBetween } from './exercise.js';

export type Table = readonly (readonly (string | number)[])[];

export function edgeTable({ nodes, edges }: Exercise): Table {
  return [['from', 'to', 'cost'], ...edges.map(({ from, to, cost }) => [nodes[from].name, nodes[to].name, cost])];
}

export function estimateTable({ nodes }: Exercise): Table {
  return [['node', 'h'], ...nodes.map(({ name, h }) => [name, h === Infinity ? 'inf' : h])];
}

/** Each node of a path, with the cost of the edge into it and the cost so far. */
export function routeTable(exercise: Exercise, path: readonly number[]): Table {
  let total = 0;
  const rows = path.map((node, place) => {
    const cost = place > 0 ? exercise.edges[edgeBetween(exercise, path[place - 1], node)].cost : 0;
    total += cost;
    return [exercise.nodes[node].name, cost, Number(total.toPrecision(12))];
  });
  return [['node', 'cost', 'g'], ...rows];
}

/** For a text field, which must give back each name just as it is. */
export function typedForm(table: Table): string {
  const cell = (text: string): string => (/[",;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return table.map((row) => `${row.map(String).map(cell).join(', ')}\n`).join('');
}
