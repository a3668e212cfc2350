/** Everything that a link, a scene file or a reload brings back. */
import type { GridOptions, Point, PuzzleHeuristic } from 'wayfast';
import type { ReadMapOptions } from 'wayfast/formats';
import type { RoadProfile } from 'wayfast/roads';
import type { Links } from '../../../src/render/index.js';
import type { Board, BoardData } from './board.js';
import type { GraphSettings } from './exercise.js';
import type { MeshSettings } from './mesh-level.js';
import type { Method, Movement, PUZZLE_ALGORITHMS } from './settings.js';

export const VIEWS = ['map', 'steps', 'compare', 'graph', 'game', 'mesh', 'roads', 'puzzle'] as const;
export type ViewName = (typeof VIEWS)[number];

export const MAX_GOALS = 1000;
export const MAX_STOPS = 9;
export const PLANNING_BUDGET_MS = 2;
export const MAX_AGENTS = 2000;
/** More than the Game view's level has room for. */
export const MAX_BUILDINGS = 200;

export interface Ends {
  readonly start: Point;
  readonly goals: readonly Point[];
}

/** A map from a file, a generator or the examples. */
export interface Level extends Ends {
  readonly name: string;
  readonly data: BoardData;
  readonly links?: Links;
  readonly diagonal: Movement['diagonal'];
  readonly cartesian?: boolean;
  /** The named objects of an editor's map. */
  readonly places?: ReadonlyMap<string, Point>;
}

/** How to read a file: the reader's options, and a shape and wrap to give a plain grid. */
export type OpenOptions = ReadMapOptions & GridOptions;

export interface PuzzleSettings {
  /** Row by row; 0 is the blank. */
  readonly tiles: readonly number[];
  /** Undefined is the tiles in order, with the blank last. */
  readonly goal?: readonly number[] | undefined;
  readonly algorithm: (typeof PUZZLE_ALGORITHMS)[number];
  readonly heuristic: PuzzleHeuristic;
}

export interface GameSettings {
  readonly agents: number;
  readonly field: boolean;
  /** The numbers of the doors that are shut. */
  readonly shut: readonly number[];
  /** The top left cell of each building. */
  readonly buildings?: readonly Point[] | undefined;
}

export interface RoadSettings {
  /** The name of the user's file. Without one, the network is the built-in town. */
  readonly file?: string | undefined;
  /** Tells that file from another of the same name. */
  readonly fingerprint?: string | undefined;
  readonly profile: RoadProfile;
  /** In the network's own coordinates: for roads, x is the longitude. */
  readonly ends?: readonly [Point, Point] | undefined;
  /** On roads: where the route calls between its ends, and whether isochrones are drawn round its start. */
  readonly stops?: readonly Point[] | undefined;
  readonly isochrones?: boolean | undefined;
}

export interface Scene extends Ends {
  readonly name: string;
  readonly board: Board;
  /** The board's portals and wrap. They are replaced whole, so undo needs nothing more for them. */
  readonly links: Links;
  readonly method: Method;
  /** The second method of a comparison. */
  readonly rival: Method;
  readonly movement: Movement;
  /** Name cells as textbooks do, from (1, 1) at the bottom left. */
  readonly cartesian: boolean;
  /** Whether the Map view shades what the search explored. Undefined is true. */
  readonly shade?: boolean | undefined;
  /** Whether the puzzle plays its solution or its search. Undefined is the solution. */
  readonly watch?: 'solution' | 'search' | undefined;
  /** Undefined is the first example. */
  readonly graph?: GraphSettings | undefined;
  readonly puzzle: PuzzleSettings;
  readonly game: GameSettings;
  readonly roads: RoadSettings;
  /** Undefined is the example. */
  readonly mesh?: MeshSettings | undefined;
}

/** A scene, with the view and the step that the user is at. */
export interface Snapshot {
  readonly scene: Scene;
  readonly view: ViewName;
  /** How far the view's search has been played. Undefined is its end. */
  readonly step?: number | undefined;
}

interface Numbering {
  readonly board: Pick<Board, 'height'>;
  readonly cartesian: boolean;
}

/** A cell in the coordinates that the user has chosen. */
export function shownCell({ board, cartesian }: Numbering, { x, y }: Point): Point {
  return cartesian ? { x: x + 1, y: board.height - y } : { x, y };
}

export function cellName(numbering: Numbering, cell: Point): string {
  const { x, y } = shownCell(numbering, cell);
  return `(${x}, ${y})`;
}

/** Whether the Map view shades what the search explored. Automatic has no steps of its own to show. */
export function isShaded({ shade = true, method }: Scene): boolean {
  return shade && method.algorithm !== 'auto';
}
