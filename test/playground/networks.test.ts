import { expect, it } from 'vitest';
import { Graph } from 'wayfast';
import { labelsOf } from '../../playground/src/workers/graph-labels.js';
import { layOut } from '../../playground/src/workers/lay-out.js';
import { openNetwork } from '../../playground/src/workers/network-session.js';

function laidOut(edges, nodes?) {
  const graph = Graph.fromEdges(
    edges.map(([from, to]) => [from, to, 1]),
    { nodes },
  );
  return layOut(graph, graph.nodes());
}

it('lays out a small mesh with no edges crossing, whatever the order of its nodes', () => {
  const nodes = Array.from({ length: 20 }, (_, index) => (index * 7) % 20);
  const edges = nodes.flatMap((node) => [
    ...(node % 5 < 4 ? [[node, node + 1]] : []),
    ...(node < 15 ? [[node, node + 5]] : []),
  ]);
  const places = laidOut(edges, nodes);
  const lines = edges.map((edge) => edge.map((node) => places.get(node)));
  const side = ([a, b], { x, y }) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  const parts = (line, [a, b]) => side(line, a) * side(line, b) < 0;
  expect(lines.filter((one) => lines.some((other) => parts(one, other) && parts(other, one)))).toEqual([]);
});

it('gives each node a place of its own, joined or not', () => {
  expect([...laidOut(['aa']).values()]).toEqual([{ x: 0, y: 0 }]);
  const places = [...laidOut(['ab', 'ac', 'ad', 'ef'], [...'abcdefg']).values()];
  const gaps = places.flatMap((one, index) =>
    places.slice(0, index).map(({ x, y }) => Math.hypot(one.x - x, one.y - y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.5);
});

it('writes a node’s name on the side away from its edges', () => {
  const places = { corner: { x: 0, y: 0 }, east: { x: 1, y: 0 }, north: { x: 0, y: 1 } };
  const graph = Graph.fromEdges([
    ['corner', 'east', 1],
    ['north', 'corner', 1],
  ]);
  const names = labelsOf(graph, (node) => places[node]).filter(({ of }) => of === 'node');
  const degrees = names.map(({ text, bearing }) => [text, Math.round((bearing * 180) / Math.PI) % 360]);
  expect(Object.fromEntries(degrees)).toEqual({ corner: 225, east: 0, north: 90 });
});

it.each([1, -1])('suggests ends that are far apart on a long network of slope %i', async (slope) => {
  const at = (along) => [along * 0.001, along * 0.002 * slope];
  const features = Array.from({ length: 50 }, (_, along) => ({
    type: 'Feature',
    properties: {},
    geometry: { type: 'LineString', coordinates: [at(along), at(along + 1)] },
  }));
  const spurs = features.map((feature, along) => ({
    ...feature,
    geometry: {
      type: 'LineString',
      coordinates: [at(along), [at(along)[0] + ((along * 7) % 11 || 1) * 1e-4, at(along)[1]]],
    },
  }));
  const text = JSON.stringify({ type: 'FeatureCollection', features: [...features, ...spurs] });
  const source = { name: 'coast.geojson', files: [new File([text], 'coast.geojson')], options: {} };
  const [from, to] = (await openNetwork(source, 'car')).drawing.suggestedEnds;
  expect(Math.abs(to.y - from.y)).toBeGreaterThan(0.07);
});
