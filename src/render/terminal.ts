/** A grid or maze as lines of characters: cell by cell where it fits, and otherwise scaled down. */
import { Maze, type Point } from '../index.js';
import { between, type CellGeometry, cellGeometry, isShifted, shiftedLines } from './geometry.js';
import type { Glyph, Ink, Overlay } from './glyphs.js';
import { portalEnds } from './portal-marks.js';
import { type Cells, cellsOf, crossingsOn, IN_OPEN, linksOf, type Scene } from './scene.js';
import { hasThinWalls, lowMazeGlyphs, mazeGlyphs, tinyMazeGlyphs } from './terminal-maze.js';

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  /** A map that can be drawn cell by cell may take this many rows instead. */
  readonly scrollRows?: number;
  readonly paint?: (ink: Ink, text: string) => string;
}

interface TerminalPicture {
  readonly lines: string[];
  /** Whether a character stands for several cells. */
  readonly isScaled: boolean;
}

/** By the signs of a step: `(dy + 1) * 3 + dx + 1`. */
const ARROWS = '↖↑↗←•→↙↓↘';
const SHADES = ' ░▒▓█';
/** Without G, O and S, which have other meanings. They repeat on a map that needs more. */
const PORTAL_LETTERS = 'ABCDEFHIJKLMNPQRTUVWXYZ';

export function arrowFor(from: Point, to: Point): string {
  return ARROWS[Math.sign(to.y - from.y) * 3 + Math.sign(to.x - from.x) + 4];
}

export function drawInTerminal(scene: Scene, screen: Screen): TerminalPicture {
  const cells = cellsOf(scene.map);
  const geometry = cellGeometry(cells);
  const fits = (columns: number, rows: number): boolean =>
    columns <= screen.columns && rows <= Math.max(screen.rows, screen.scrollRows ?? 0);
  const { width, height } = cells;
  const shifted = shiftedLines(cells.layout);
  let glyphs: Glyph[][] | undefined;
  if (scene.map instanceof Maze || (!shifted && fits(width + 1, height + 1) && hasThinWalls(cells))) {
    const room = [3, 2, 1].find((inside) => fits(width * (inside + 1) + 1, height + 1));
    const draw = fits(0, 2 * height + 1) ? mazeGlyphs : lowMazeGlyphs;
    const overlay = withTerrain(cells, overlayOf(scene, geometry));
    if (room) glyphs = draw(cells, overlay, room);
    else if (fits(width + 1, height + 1)) glyphs = tinyMazeGlyphs(cells, overlay);
  } else if (shifted === 'columns') {
    if (fits(3 * width, 2 * height + 1)) glyphs = columnGlyphs(cells, overlayOf(scene, geometry));
  } else {
    const room = [2, 1].find((inside) => (shifted ? fits(2 * width + 1, height) : fits(inside * width, height)));
    if (room) glyphs = rowGlyphs(cells, overlayOf(scene, geometry), room);
  }
  if (glyphs) return { lines: glyphs.map((row) => joinGlyphs(row, screen)), isScaled: false };
  const scale = Math.ceil(Math.max(geometry.width / screen.columns, geometry.height / (2 * screen.rows)));
  return { lines: scaledGlyphs(scene, cells, geometry, scale).map((row) => joinGlyphs(row, screen)), isScaled: true };
}

function joinGlyphs(row: readonly Glyph[], { paint = (_, text) => text }: Screen): string {
  let line = '';
  let run = '';
  for (const [index, [ink, text]] of row.entries()) {
    run += text;
    if (row[index + 1]?.[0] === ink) continue;
    line += paint(ink, index + 1 < row.length ? run : run.trimEnd());
    run = '';
  }
  return line.trimEnd();
}

/** Calls `visit` for places along a path, at most `stride` apart, with the arrow of their segment. */
function walk(
  scene: Scene,
  geometry: CellGeometry,
  stride: number,
  visit: (place: Point, arrow: string) => void,
): void {
  const { path = [] } = scene;
  const crossings = crossingsOn(scene.map);
  const entrances = new Set(scene.portals);
  for (let index = 0; index < path.length; index++) {
    const following = entrances.has(index) ? path[index] : (path[index + 1] ?? path[index]);
    const beyond = crossings.overSeam(path[index], following);
    const next = beyond ?? following;
    const from = geometry.centre(path[index].x, path[index].y);
    const to = geometry.centre(next.x, next.y);
    const isOneStep = beyond || (Math.abs(next.x - path[index].x) <= 1 && Math.abs(next.y - path[index].y) <= 1);
    const count = isOneStep ? 1 : Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / stride);
    for (let step = 0; step < count; step++) visit(between(from, to, step / count), arrowFor(from, to));
  }
}

/** The ends of a portal share a letter, which is a capital at an entrance. */
function portalGlyphs({ map }: Scene): [cell: Point, glyph: Glyph][] {
  return portalEnds(linksOf(map).portals).map((end) => {
    const letter = PORTAL_LETTERS[(end.number - 1) % PORTAL_LETTERS.length];
    return [end, ['portal', end.isEntrance ? letter : letter.toLowerCase()]];
  });
}

/** What stands on each cell. */
function overlayOf(scene: Scene, geometry: CellGeometry): Overlay {
  const { map, start, goals = [], avoid = [], marks } = scene;
  const standing = new Map<number, Glyph>();
  const put = (cell: Point | undefined, glyph: Glyph): unknown =>
    cell && standing.set(cell.y * map.width + cell.x, glyph);
  for (const cell of avoid) put(cell, ['avoided', '×']);
  walk(scene, geometry, 1, ({ x, y }, arrow) => put(geometry.cellAt(x, y), ['path', arrow]));
  for (const [cell, glyph] of portalGlyphs(scene)) put(cell, glyph);
  for (const cell of goals) put(cell, ['goal', 'G']);
  put(start, ['start', 'S']);
  return (x, y) => standing.get(y * map.width + x) ?? markGlyph(marks?.[y * map.width + x]);
}

/** Between thin walls plain ground is left blank, so only other cells are added. */
function withTerrain(cells: Cells, overlay: Overlay): Overlay {
  return (x, y) => (cells.costAt(x, y) === 1 ? overlay(x, y) : cellGlyph(cells, overlay, x, y, 1));
}

function markGlyph(mark: number | undefined): Glyph | undefined {
  if (!mark) return undefined;
  return mark === IN_OPEN ? ['open', 'o'] : ['closed', '▪'];
}

function cellGlyph(cells: Cells, overlay: Overlay, x: number, y: number, room: number): Glyph {
  const cost = cells.costAt(x, y);
  const standing = overlay(x, y);
  if (!standing && cost === Infinity) return ['wall', '█'.repeat(room)];
  const label = Number.isInteger(cost) && cost < 10 ? String(cost) : cost < 1 ? '-' : '+';
  const [ink, text] = standing ?? (cost === 1 ? ['ground', '·'] : ['terrain', label]);
  return [ink, text.padEnd(room)];
}

function rowGlyphs(cells: Cells, overlay: Overlay, room: number): Glyph[][] {
  return Array.from({ length: cells.height }, (_, y) => [
    ['ground', cells.layout !== 'square' && isShifted(cells.layout, y) ? ' ' : ''],
    ...Array.from({ length: cells.width }, (_, x) => cellGlyph(cells, overlay, x, y, room)),
  ]);
}

/** Each cell is two lines high, so that a column can be moved down by half of one. */
function columnGlyphs(cells: Cells, overlay: Overlay): Glyph[][] {
  return Array.from({ length: 2 * cells.height + 1 }, (_, line) =>
    Array.from({ length: cells.width }, (_, x): Glyph => {
      const half = line - (isShifted(cells.layout, x) ? 1 : 0);
      if (half < 0 || half >= 2 * cells.height) return ['ground', '   '];
      const [ink, text] = cellGlyph(cells, overlay, x, half >> 1, 3);
      return ink === 'wall' ? [ink, text] : [ink, half & 1 ? '   ' : ` ${text[0]} `];
    }),
  );
}

/** A character shows how much of its upper and lower half is wall. */
function scaledGlyphs(scene: Scene, cells: Cells, geometry: CellGeometry, scale: number): Glyph[][] {
  const columns = Math.ceil(geometry.width / scale);
  const rows = Math.ceil(geometry.height / scale / 2);
  const counts = new Float64Array(columns * rows * 2);
  const walls = new Float64Array(counts.length);
  const marks = new Uint8Array(columns * rows);
  const isMaze = scene.map instanceof Maze;
  const characterAt = ({ x, y }: Point): number => Math.floor(y / scale / 2) * columns + Math.floor(x / scale);
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const centre = geometry.centre(x, y);
      const character = characterAt(centre);
      const half = 2 * character + (Math.floor(centre.y / scale) & 1);
      counts[half] += 1;
      walls[half] += isMaze ? 0.25 : Number(cells.costAt(x, y) === Infinity);
      if (marks[character] !== IN_OPEN) marks[character] = scene.marks?.[y * cells.width + x] || marks[character];
    }
  }
  const glyphs = Array.from(marks, (mark, character): Glyph => {
    const [upper, lower] = [2 * character, 2 * character + 1].map((half) => walls[half] / counts[half] || 0);
    const shade = SHADES[Math.round((upper + lower) * 2)];
    return markGlyph(mark) ?? ['wall', Math.abs(upper - lower) > 0.6 ? (upper > lower ? '▀' : '▄') : shade];
  });
  walk(scene, geometry, scale / 2, (place) => {
    glyphs[characterAt(place)] = ['path', '•'];
  });
  for (const [{ x, y }, glyph] of portalGlyphs(scene)) glyphs[characterAt(geometry.centre(x, y))] = glyph;
  for (const { x, y } of scene.goals ?? []) glyphs[characterAt(geometry.centre(x, y))] = ['goal', 'G'];
  if (scene.start) glyphs[characterAt(geometry.centre(scene.start.x, scene.start.y))] = ['start', 'S'];
  return Array.from({ length: rows }, (_, row) => glyphs.slice(row * columns, (row + 1) * columns));
}
