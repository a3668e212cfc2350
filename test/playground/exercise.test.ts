import { expect, it } from 'vitest';
import { firstScene } from '../../playground/src/model/examples.js';
import {
  CARD_HEIGHT,
  cardWidth,
  GRAPH_ALGORITHMS,
  withNode,
  withNodeChanged,
  without,
} from '../../playground/src/model/exercise.js';
import { EXERCISES, FIRST_GRAPH } from '../../playground/src/model/exercise-examples.js';
import { reviewExercise, searchExercise } from '../../playground/src/model/exercise-search.js';
import { edgeTable, estimateTable, routeTable, typedForm } from '../../playground/src/model/exercise-tables.js';
import { readScene, writeScene } from '../../playground/src/model/scene-file.js';
import { adjustGraph, graphOutcomes, leastCost, review } from '../../playground/src/state/exercise.js';
import { readExercise } from '../../playground/src/workers/read-exercise.js';

const read = (edges: string, estimates = '', isTwoWay = false, earlier = FIRST_GRAPH) =>
  readExercise({ edges, estimates, isTwoWay }, earlier);
const edgesOf = (exercise) =>
  edgeTable(exercise)
    .slice(1)
    .map((row) => row.join(' '));

it('has examples that show what their names say', () => {
  const answers = EXERCISES.map((example) => {
    const { result } = searchExercise(example, FIRST_GRAPH.method);
    return [result.path.map((node) => example.nodes[node].name).join(''), result.cost, reviewExercise(example).verdict];
  });
  expect(answers).toEqual([
    ['SABDG', 10, 'admissible and consistent'],
    ['SBDG', 11, 'neither admissible nor consistent'],
    ['SACG', 6, 'admissible but not consistent'],
  ]);
});

it.each(GRAPH_ALGORITHMS)('gives a route table that adds up to the cost of %s', (algorithm) => {
  const twoWay = {
    ...FIRST_GRAPH,
    directed: false,
    start: 6,
    goals: [0],
    edges: [{ from: 4, to: 6, cost: 9 }, ...FIRST_GRAPH.edges],
  };
  const { result } = searchExercise(twoWay, { algorithm, weight: 1 });
  expect(routeTable(twoWay, result.path).at(-1)).toEqual(['S', expect.any(Number), result.cost]);
});

it.each([
  'S, A, 3\nA, G, 4',
  'S A 3\nA G 4',
  'S\tA\t3\r\nA\tG\t4\r\n',
  'from;to;cost\nS;A;3\nA;G;4',
  'S -> A 3\nA -> G 4',
  'S->A: 3\nA->G: 4',
  ',S,A,G\nS,0,3,0\nA,0,0,4\nG,0,0,0',
  'digraph { S -> A [label=3]; A -> G [label=4] }',
])('reads the typed edges %j', async (text) => {
  const { exercise } = await read(text, 'h(S) = 6\nh(A) = 4\nh(G) = 0');
  expect(edgesOf(exercise)).toEqual(['S A 3', 'A G 4']);
  expect(exercise).toMatchObject({ directed: true, start: 0, goals: [2], nodes: [{ h: 6 }, { h: 4 }, { h: 0 }] });
});

it.each([
  ['S G 3', ['S G 3']],
  ['S,G,1', ['S G 1']],
  ['S G', ['S G 1']],
  ['1 2 5\n2 3 1', ['1 2 5', '2 3 1']],
  ['0,1,1\n1,2,1', ['0 1 1', '1 2 1']],
  ['a,a,1\na,b,2', ['a b 2']],
])('takes the short list %j for edges', async (text, edges) => {
  const reading = await read(text, '', true);
  expect(reading).toMatchObject({ exercise: { directed: false } });
  expect(edgesOf(reading.exercise)).toEqual(edges);
});

it.each([
  ['a ladder', (node) => Math.max(node - 2, 0), 24],
  ['a star', () => 0, 14],
  ['a tree', (node) => (node - 1) >> 1, 31],
])('lays out %s with no card on another', async (_, parentOf, count) => {
  const lines = Array.from({ length: count - 1 }, (_, edge) => `Town no${parentOf(edge + 1)},Town no${edge + 1},1`);
  const { nodes } = (await read(lines.join('\n'))).exercise;
  const overlaps = (one, other) =>
    Math.abs(one.y - other.y) < CARD_HEIGHT &&
    Math.abs(one.x - other.x) < (cardWidth(one.name) + cardWidth(other.name)) / 2;
  expect(nodes).toHaveLength(count);
  expect(nodes.filter((one, index) => nodes.slice(0, index).some((other) => overlaps(one, other)))).toEqual([]);
});

it('lays out afresh another exercise that uses the same letters', async () => {
  const { exercise } = await read('S,E,1\nE,A,1\nA,C,1\nC,G,1\nG,B,1\nB,D,1');
  const across = exercise.nodes.map(({ x }) => x);
  expect(across).toEqual(across.toSorted((one, other) => one - other));
});

it('takes the node with an estimate of 0 for the goal, before one that is called G', async () => {
  const { exercise } = await read('A,G,1\nG,H,1\nH,B,1', 'A,2\nG,1\nH,0\nB,4');
  expect(exercise.nodes[exercise.goals[0]].name).toBe('H');
});

it('gets back a graph from its own text, with awkward names, its places and its ends', async () => {
  const names = ['a, b', 'say "hi"', '=1+1', 'x;y', 'p -> q', '7', 'h'];
  const nodes = FIRST_GRAPH.nodes.map((node, index) => ({
    ...node,
    name: names[index],
    h: index === 3 ? Infinity : node.h,
  }));
  const earlier = { ...FIRST_GRAPH, nodes, start: 1, goals: [4] };
  const reading = await read(typedForm(edgeTable(earlier)), typedForm(estimateTable(earlier)), false, earlier);
  expect(reading).toMatchObject({ exercise: { nodes, edges: earlier.edges, start: 1, goals: [4] } });
});

it('keeps the nodes that only the estimates name', async () => {
  const nodes = [...FIRST_GRAPH.nodes, { name: 'F', h: 0, x: 20, y: 50 }, { name: '7', h: Infinity, x: 85, y: 10 }];
  const earlier = { ...FIRST_GRAPH, nodes, goals: [7] };
  const reading = await read(typedForm(edgeTable(earlier)), typedForm(estimateTable(earlier)), false, earlier);
  expect(reading).toMatchObject({ exercise: { nodes, goals: [7] }, notes: ['No edge leads to or from "F" and "7".'] });
  const { exercise } = await read('P,Q,1', 'P,1\nQ,0\nR,0');
  expect(exercise).toMatchObject({ goals: [1], nodes: [{ name: 'P' }, { name: 'Q' }, { name: 'R' }] });
});

it('searches again when an estimate changes, but not when a node moves', () => {
  const [outcomes, reviewed] = [graphOutcomes.value, review.value];
  adjustGraph(withNodeChanged(FIRST_GRAPH, 1, { x: 30, y: 20 }));
  expect(graphOutcomes.value).toBe(outcomes);
  expect(review.value).toBe(reviewed);
  adjustGraph(withNodeChanged(FIRST_GRAPH, 1, { h: Infinity }));
  expect([graphOutcomes.value[0].result.cost, leastCost.value]).toEqual([11, 10]);
});

it.each([
  ['S,G,3', 'S,1\nG,0\nA,-1', 'estimates', /line 3.*"A" is "-1"/],
  ['S,G,3', 'S,1\ng,0', 'estimates', /no estimate for "G".*no node "g"/],
  ['0,1,3\n1,2,1', Array.from({ length: 81 }, (_, node) => `${node},1`).join('\n'), 'estimates', /up to 80 nodes/],
  ['', '', 'edges', /there are none/],
  ['S,A,3\nA,G,four', '', 'edges', /line 2.*"four"/],
  ['S;A;1,234', '', 'edges', /line 1: “1,234” .*Write it with a decimal point/],
  ['S,A,3\nA,G,4', 'S,1\nG,0', 'estimates', /no estimate for "A"/],
  [Array.from({ length: 80 }, (_, node) => `n${node},n${node + 1},1`).join('\n'), '', 'edges', /up to 80 nodes/],
])('names the cause in bad text, case %#', async (edges, estimates, field, problem) => {
  expect(await read(edges, estimates)).toEqual({ field, problem: expect.stringMatching(problem) });
});

it('removes a node with its edges, and names a new one by a free letter', () => {
  const smaller = { ...FIRST_GRAPH, ...without(FIRST_GRAPH, { kind: 'node', index: 2 }) };
  expect(edgesOf(smaller)).toEqual(['S A 3', 'S C 2', 'A D 6', 'C E 4', 'D G 3', 'E G 6']);
  expect(smaller.goals).toEqual([5]);
  expect(withNode(smaller, { x: -50, y: 20 }).nodes.at(-1)).toEqual({ name: 'B', h: 0, x: 9, y: 20 });
});

it('saves an exercise whole, and refuses one whose edge leads nowhere', async () => {
  const graph = { ...FIRST_GRAPH, nodes: FIRST_GRAPH.nodes.with(3, { ...FIRST_GRAPH.nodes[3], h: Infinity }) };
  const saved = (more) => writeScene({ scene: { ...firstScene(), ...more }, view: 'graph' });
  expect((await readScene(saved({ graph }), 'It')).scene.graph).toEqual(graph);
  expect(JSON.parse(saved({}))).toMatchObject({ version: 2, graph: FIRST_GRAPH });
  const broken = saved({ graph: { ...graph, edges: [{ from: 0, to: 7, cost: 1 }] } });
  await expect(readScene(broken, 'It')).rejects.toThrow(/a node that it lacks/);
});
