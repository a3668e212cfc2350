/** The map formats that Share offers, and what each leaves out of a scene. */
import type { DiagonalRule, Point } from 'wayfast';
import type { WritableFormat } from 'wayfast/formats';
import { type BoardData, hasWholeCosts, MAX_COST_IN_TEXT } from './board.js';
import { isLinked } from './links.js';
import { cellName, type Scene } from './scene.js';
import { appliesTo, DIAGONAL_LABELS } from './settings.js';
import { formatCount, formatList } from './words.js';

interface MapFile {
  readonly format: WritableFormat;
  readonly label: string;
  readonly ending: string;
  readonly maxCost?: number;
  /** The rule that the file is read with, if it has diagonals. */
  readonly diagonal?: DiagonalRule;
  readonly hasNoEnds?: boolean;
}

const MAP_FILES: Readonly<Record<BoardData['kind'], readonly MapFile[]>> = {
  grid: [
    { format: 'text', label: 'Text', ending: '.txt', maxCost: MAX_COST_IN_TEXT },
    { format: 'movingai', label: 'Moving AI', ending: '.map', maxCost: 1, diagonal: 'no-obstacles', hasNoEnds: true },
  ],
  maze: [
    { format: 'drawing', label: 'Text', ending: '.txt' },
    { format: 'lattice', label: 'Lattice', ending: '.lattice.txt' },
  ],
};

/** Only the formats that can hold the map. None holds hexagons or diamonds; a scene file does. */
export function mapFilesFor(data: BoardData): MapFile[] {
  const files = data.layout === 'square' ? MAP_FILES[data.kind] : [];
  return files.filter(({ maxCost }) => maxCost === undefined || hasWholeCosts(data, maxCost));
}

/** A mark takes its cell's place in the text, so an end on terrain or a wall goes unmarked. */
export function canMark({ kind, cells, width }: BoardData, { x, y }: Point): boolean {
  return kind === 'maze' || cells[y * width + x] === 1;
}

/** Why no map file is offered, or what would change the route if one were opened again. */
export function mapFilesCaveat(scene: Scene): string | undefined {
  const { board, links } = scene;
  const files = isLinked(links) ? [] : mapFilesFor(board);
  if (files.length === 0) {
    const cells = board.layout === 'square' ? `costs other than 1 to ${MAX_COST_IN_TEXT}` : 'cells that are not square';
    return `A text map cannot hold ${isLinked(links) ? 'portals or wrap' : cells}. Save the scene file instead.`;
  }
  const sentences = files.flatMap((file) => {
    const lost = [...lostMovement(scene, file), ...lostEnds(scene, file)];
    return lost.length > 0 ? `${file.label} leaves out ${formatList(lost)}.` : [];
  });
  return sentences.length > 0 ? `${sentences.join(' ')} The link and the scene file keep everything.` : undefined;
}

function lostMovement({ board, movement }: Scene, { diagonal = 'never' }: MapFile): string[] {
  const losesRule = appliesTo(board).diagonal && movement.diagonal !== diagonal;
  return [
    ...(losesRule ? [`the diagonal rule “${DIAGONAL_LABELS[movement.diagonal]}”`] : []),
    ...(movement.size > 1 ? ['the unit size'] : []),
  ];
}

function lostEnds(scene: Scene, { hasNoEnds }: MapFile): string[] {
  if (hasNoEnds) return ['the ends'];
  const { board, start, goals } = scene;
  const named = (end: string, at: Point): string =>
    `the ${end} on ${board.costOf(board.cellOf(at)) < Infinity ? 'terrain' : 'a wall'} at ${cellName(scene, at)}`;
  const lostGoals = goals.filter((goal) => !canMark(board, goal));
  return [
    ...(canMark(board, start) ? [] : [named('start', start)]),
    ...(lostGoals.length > 1
      ? [`${formatCount(lostGoals.length)} goals that are not on plain ground`]
      : lostGoals.map((goal) => named('goal', goal))),
  ];
}
