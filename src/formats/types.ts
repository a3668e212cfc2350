import type { DiagonalRule, Point } from '../core/types.js';
import type { Graph } from '../graph/index.js';
import type { Grid } from '../grid/index.js';
import type { Maze } from '../maze/index.js';
import type { PreparedMap } from '../prepared/index.js';

/** A format that `readMap` reads. */
export type MapFormat =
  | 'text'
  | 'dat'
  | 'movingai'
  | 'lattice'
  | 'drawing'
  | 'num'
  | 'maz'
  | 'dimacs'
  | 'edges'
  | 'prepared'
  | 'tiled'
  | 'ldtk'
  | 'png'
  | 'matrix'
  | 'adjacency'
  | 'adjacency-list'
  | 'graphml'
  | 'dot'
  | 'node-link'
  | 'jpeg'
  | 'ros';

/** A format that `writeMap` writes. `'text'` and `'movingai'` are for grids, and the rest for mazes. */
export type WritableFormat =
  'text' | 'movingai' | 'drawing' | 'drawing-o' | 'lattice' | 'lattice-c' | 'lattice-json' | 'num' | 'maz';

/** How to read a map. An option that the file's format does not take throws `'unsupported-option'`. */
export interface ReadMapOptions {
  /** The file's name, for messages and as a hint to its format. */
  readonly name?: string | undefined;
  /**
   * Tiled, LDtk, DIMACS and ROS: returns a file that the map refers to, such as a tileset, or undefined if it is missing.
   * The path is relative to the map's folder. `loadMap` reads from disk by default.
   */
  readonly readFile?: ((path: string) => Uint8Array | string | undefined) | undefined;
  /**
   * The file's format. By default it is recognised from the content and the name. A text map, an edge list or a PNG
   * whose format is given is read literally: every space is a cell, every row an edge, and every speck a wall.
   */
  readonly format?: MapFormat | undefined;
  /** How to read two or three columns of numbers that have no header. Other files ignore it. */
  readonly tableAs?: 'matrix' | 'edges' | undefined;
  /**
   * What a command's `--from` suggests that a table is. Unlike `tableAs`, it leaves room for an adjacency matrix.
   * @internal
   */
  readonly endsAre?: 'cells' | 'nodes' | undefined;
  /**
   * The ends that a command's flags give, so that `notes` need not say where they were taken to be.
   * @internal
   */
  readonly ownEnds?: 'start' | 'goal' | 'both' | undefined;
  /**
   * A command's `--from` and first `--to`. An exercise's input may hold the same query beside its edges.
   * @internal
   */
  readonly query?: readonly (string | undefined)[] | undefined;
  /**
   * The cell of a command's `--from` on a map of this height. A Moving AI map is read for water if the start is in it.
   * @internal
   */
  readonly startIn?: ((height: number) => Point) | undefined;
  /**
   * What `notes` should call each option, for a page that shows options as fields.
   * @internal
   */
  readonly labels?: Readonly<Record<string, string>> | undefined;
  /**
   * Tiled and LDtk: the layers to read, in any letter case. Everything on them is a wall, unless `walls`, `open` or
   * `tileCosts` is given too. By default the file's properties and layer names decide.
   */
  readonly layers?: readonly string[] | undefined;
  /** LDtk: the level to read, in any letter case. Default the first. */
  readonly level?: string | undefined;
  /**
   * Matrices, Tiled and LDtk: the values that are walls. Each is a number, a range such as `'10-20'`, or a name.
   * Text maps: the characters that are walls. Pictures: their shades, from 0 to 255.
   * Adjacency matrices: more values that are no edge.
   */
  readonly walls?: readonly (number | string)[] | undefined;
  /**
   * Matrices, Tiled and LDtk: the only values that are not walls, apart from those in `tileCosts`. Written as for `walls`.
   * Text maps: the characters that are floor. Moving AI maps: the only open terrain, such as `['W']` for a boat.
   */
  readonly open?: readonly (number | string)[] | undefined;
  /** Matrices, Tiled and LDtk: what values cost, such as `{ 3: 2.5, water: 4 }`. Each cost must be above 0. */
  readonly tileCosts?: Readonly<Record<string, number>> | undefined;
  /**
   * Reads a matrix's numbers, LDtk's IntGrid values or a picture's shades as costs. In an adjacency matrix, keeps a
   * number such as 999 as a cost. Default false.
   */
  readonly asCosts?: boolean | undefined;
  /**
   * Tiled and LDtk: the property or field by which an object refers to another, in any letter case. Each reference
   * becomes a one-way portal that costs the object's `portalCost`, or else 1. By default no portals are read.
   */
  readonly portals?: string | undefined;
  /**
   * Edge lists, GraphML, DOT and node-link JSON: the column or attribute that holds the costs, in any letter case.
   * `'none'` makes every edge cost 1. By default the names decide, with `cost` and `weight` first.
   */
  readonly costField?: string | undefined;
  /** Tables and graphs: the decimal mark of a number such as `1,500`. By default the file's other numbers decide. */
  readonly decimal?: 'point' | 'comma' | undefined;
  /** Graphs other than DIMACS: false makes each edge run both ways. By default the file decides, or else each runs one way. */
  readonly directed?: boolean | undefined;
}

/** All the names that a file offers for each option of `readMap`. A list is present only if it is not empty. */
export interface MapChoices {
  /** The levels of an LDtk project. */
  readonly level?: readonly string[];
  /** The layers and groups of a Tiled map, or the IntGrid and tile layers of the LDtk level that was read. */
  readonly layers?: readonly string[];
  /** Tiled's tile classes, or the named values of the LDtk layers that were read. `open` and `tileCosts` take them too. */
  readonly walls?: readonly string[];
}

/** A map, and what else its file says. */
export interface LoadedMap {
  /** The map itself. Its class depends on the format. */
  readonly map: Grid | Maze | Graph | PreparedMap;
  /** The format that the file was read as. */
  readonly format: MapFormat;
  /** The start. Undefined when the file marks none and its format has no default. */
  readonly start?: Point | undefined;
  /** The goals that the file marks or its format implies. May be empty. A file may mark at most 2^20. */
  readonly goals: Point[];
  /** The cell of each Tiled object and LDtk entity, by its name and by its class. Empty for other formats. */
  readonly places: Map<string, Point>;
  /** The movement rule of a Moving AI map or a prepared grid. */
  readonly diagonal?: DiagonalRule | undefined;
  /** For an infinite Tiled map: the editor's coordinates of the cell (0, 0). */
  readonly origin?: Point | undefined;
  /** Sentences for the user on what was assumed. */
  readonly notes: string[];
  /** For a picture: decodes it as 8-bit RGBA, one pixel a cell. */
  readonly pixels?: (() => Uint8Array) | undefined;
  /** The levels, layers and named values to choose from. Present only when the file offers some. */
  readonly choices?: MapChoices;
}

/** What one format's reader returns. */
export type Reading = Pick<LoadedMap, 'map'> & Partial<Omit<LoadedMap, 'format' | 'notes' | 'choices'>>;

/** The start and goals that a file marks. */
export interface Ends {
  readonly start?: Point | undefined;
  readonly goals?: readonly Point[] | undefined;
}
