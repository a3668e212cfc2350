/** A result on its map, as `solve` prints it. */
import { Graph, type PathResult } from '../../index.js';
import { drawInTerminal, linksOf, type Scene } from '../../render/index.js';
import type { Node, Problem } from '../search/problem.js';
import type { SearchFlags } from '../search/search-flags.js';
import { paint, terminal } from './output.js';

/** A map of up to this many lines is worth scrolling for. */
const MOST_LINES_UNSCALED = 130;
const FEWEST_LINES_SCALED = 32;
const LINES_UNDER_MAP = 9;
const PORTAL_KEY = 'The ends of a portal share a letter. A capital is an entrance.';

/** Undefined for a graph. On any other map, the nodes are points. */
export function sceneOf(
  { map, from, to, avoid }: Problem,
  { path, portals }: PathResult<Node>,
  { size }: SearchFlags,
): Scene | undefined {
  return map instanceof Graph ? undefined : ({ map, start: from, goals: to, avoid, path, portals, size } as Scene);
}

export function picture(scene: Scene): string[] {
  const screen = terminal();
  const { lines, isScaled } = drawInTerminal(scene, {
    ...screen,
    rows: Math.max(screen.rows - LINES_UNDER_MAP, FEWEST_LINES_SCALED),
    scrollRows: MOST_LINES_UNSCALED,
  });
  const { width, height } = scene.map;
  const caption = `Scaled down from ${width} x ${height} cells. --out FILE.png draws them all.`;
  const key = linksOf(scene.map).portals.length > 0 ? [paint('dim', PORTAL_KEY)] : [];
  return [...lines, ...(isScaled ? [paint('dim', caption)] : []), ...key, ''];
}
