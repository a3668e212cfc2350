/** The names and limits of map formats, and the options that each takes. The command line and the playground read them too. */
import type { ErrorDetails } from '../core/errors.js';
import type { MapFormat, WritableFormat } from './types.js';

export const MAX_FILE_BYTES: number = 2 ** 28;

const FORMAT_OPTIONS: Readonly<Record<MapFormat, readonly FormatOption[]>> = {
  text: ['walls', 'open'],
  dat: [],
  movingai: ['open'],
  lattice: [],
  drawing: [],
  num: [],
  maz: [],
  dimacs: [],
  edges: ['costField', 'decimal', 'directed'],
  prepared: [],
  tiled: ['layers', 'walls', 'open', 'tileCosts', 'portals'],
  ldtk: ['layers', 'level', 'walls', 'open', 'tileCosts', 'asCosts', 'portals'],
  png: ['walls', 'asCosts'],
  matrix: ['walls', 'open', 'tileCosts', 'asCosts', 'decimal'],
  adjacency: ['walls', 'asCosts', 'decimal', 'directed'],
  'adjacency-list': ['directed'],
  graphml: ['costField', 'decimal', 'directed'],
  dot: ['costField', 'decimal', 'directed'],
  'node-link': ['costField', 'decimal', 'directed'],
  jpeg: ['walls', 'asCosts'],
  ros: [],
};

/** The formats that `readMap` reads. */
export const MAP_FORMATS = Object.keys(FORMAT_OPTIONS) as readonly MapFormat[];

/** The formats that `writeMap` writes for each kind of map, with the default first. */
export const WRITABLE_FORMATS: Readonly<Record<'grid' | 'maze', readonly WritableFormat[]>> = {
  grid: ['text', 'movingai'],
  maze: ['drawing', 'drawing-o', 'lattice', 'lattice-c', 'lattice-json', 'num', 'maz'],
};

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export const TABLE_KINDS = ['matrix', 'edges'] as const;

/** The options that only some formats take, each with its flag. */
export const OPTION_FLAGS = {
  layers: '--layer',
  level: '--level',
  walls: '--walls',
  open: '--open',
  tileCosts: '--tile-costs',
  asCosts: '--as-costs',
  portals: '--portals',
  costField: '--cost-field',
  decimal: '--decimal',
  directed: '--undirected',
} as const;

export type FormatOption = keyof typeof OPTION_FLAGS;

export function optionsOf(format: MapFormat): readonly FormatOption[] {
  return FORMAT_OPTIONS[format];
}

/** Whether `readMap` refused a file because it is for `readRoads`. */
export function holdsRoads({ option, value }: ErrorDetails): boolean {
  return option === 'format' && value === 'roads';
}
