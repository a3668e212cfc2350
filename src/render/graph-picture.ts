/** A graph whose nodes have positions, as a PNG or SVG. */
import { type Graph, type NodeId, type Point, WayfastError } from '../index.js';
import { COLOURS, type Colour } from './colours.js';
import { drawEnds, drawPicture, drawRoute, type PictureFormat } from './picture.js';

const LONGER_SIDE = 1400;
const MARGIN = 24;
const MOST_NODES_DOTTED = 2000;

export interface GraphScene {
  readonly graph: Graph;
  readonly start: NodeId;
  readonly goals: readonly NodeId[];
  readonly path: readonly NodeId[];
  /** More routes, drawn paler and under the path. */
  readonly others?: readonly { readonly path: readonly NodeId[] }[];
  readonly explored: ReadonlySet<NodeId>;
  readonly title?: string;
}

export function drawGraph(
  { graph, start, goals, path, others = [], explored, title }: GraphScene,
  format: PictureFormat,
): Uint8Array {
  if (!graph.positionOf(start)) {
    const fix = 'Drop --out, or draw the search tree with --trace-out tree.dot.';
    throw new WayfastError('unsupported-option', `This graph's nodes have no positions to draw them at. ${fix}`);
  }
  const nodes = graph.nodes();
  const positionOf = (node: NodeId): Point => graph.positionOf(node) as Point;
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const node of nodes) {
    const { x, y } = positionOf(node);
    [left, right, bottom, top] = [Math.min(left, x), Math.max(right, x), Math.min(bottom, y), Math.max(top, y)];
  }
  const scale = LONGER_SIDE / (Math.max(right - left, top - bottom) || 1);
  // Positions are taken as a map's, with y running up.
  const onPage = (node: NodeId): Point => {
    const { x, y } = positionOf(node);
    return { x: MARGIN + (x - left) * scale, y: MARGIN + (top - y) * scale };
  };
  const [width, height] = [right - left, top - bottom].map((extent) => Math.ceil(extent * scale) + 2 * MARGIN);
  const isSmall = nodes.length <= MOST_NODES_DOTTED;
  const colourOf = (isExplored: boolean): Colour => (isExplored ? COLOURS.open : COLOURS.avoided);
  return drawPicture(format, { width, height, background: COLOURS.paper, title }, (canvas) => {
    for (const isExplored of [false, true]) {
      for (let edge = 0; edge < graph.edgeCount; edge++) {
        const { from, to } = graph.edgeAt(edge);
        if ((explored.has(from) && explored.has(to)) !== isExplored) continue;
        canvas.line([onPage(from), onPage(to)], colourOf(isExplored), isSmall ? 2 : 0.6);
      }
    }
    if (isSmall) for (const node of nodes) canvas.circle(onPage(node), 4, colourOf(explored.has(node)));
    for (const other of others) drawRoute(canvas, other.path.map(onPage), 4, COLOURS.otherPath);
    drawRoute(canvas, path.map(onPage), 4);
    drawEnds(canvas, onPage(start), goals.map(onPage), 11);
  });
}
