/** The options of `readMap` as fields of the page, and which of them to show for a file. */
import type { MapFormat } from 'wayfast/formats';
import { type FormatOption, optionsOf, TABLE_KINDS } from '../../../src/formats/names.js';
import type { OpenOptions } from './scene.js';

export type FieldName = FormatOption | 'tableAs' | 'format';

export const FIELD_LABELS: Readonly<Record<FieldName, string>> = {
  layers: 'Wall layers',
  level: 'Level',
  walls: 'Wall values',
  open: 'Open values',
  tileCosts: 'Costs',
  asCosts: 'Values are costs',
  portals: 'Portal property',
  costField: 'Cost field',
  decimal: 'Decimal mark',
  directed: 'Edges run both ways',
  tableAs: 'Three columns',
  format: 'Format',
};

export const FORMAT_LABELS: Readonly<Record<MapFormat, string>> = {
  text: 'Text map',
  dat: 'map.dat',
  movingai: 'Moving AI map',
  lattice: 'Maze lattice',
  drawing: 'Maze drawing',
  num: 'Micromouse .num',
  maz: 'Micromouse .maz',
  dimacs: 'DIMACS graph',
  edges: 'Edge list',
  prepared: 'Prepared map',
  tiled: 'Tiled map',
  ldtk: 'LDtk project',
  png: 'PNG picture',
  matrix: 'Matrix',
  adjacency: 'Adjacency matrix',
  'adjacency-list': 'Adjacency list',
  graphml: 'GraphML',
  dot: 'Graphviz DOT',
  'node-link': 'Node-link JSON',
  jpeg: 'JPEG picture',
  ros: 'ROS map',
};

/** Until a file has been read, only its name suggests its format. */
const FORMATS_BY_NAME: readonly (readonly [RegExp, readonly MapFormat[]])[] = [
  [/\.tm[xj](\.gz)?$/i, ['tiled']],
  [/\.ldtkl?(\.gz)?$/i, ['ldtk']],
  [/\.json(\.gz)?$/i, ['tiled', 'ldtk', ...TABLE_KINDS]],
  [/\.(graphml|dot|gv)(\.gz)?$/i, ['graphml']],
  [/\.ya?ml$/i, ['ros']],
  [/\.(png|jpe?g)$/i, ['png']],
];

export function isTableKind(format: string): boolean {
  return TABLE_KINDS.some((kind) => kind === format);
}

/** `format` is the one that the file was last read as. An option that is set keeps its field, so it can be cleared. */
export function fieldsFor(names: readonly string[], format: MapFormat | undefined, options: OpenOptions): Set<string> {
  const known = options.format ?? format;
  const suggested = FORMATS_BY_NAME.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1];
  const formats = known ? [known] : (suggested ?? TABLE_KINDS);
  const isTable = formats.some(isTableKind);
  const taken = (isTable && options.tableAs ? [...formats, options.tableAs] : formats).flatMap(optionsOf);
  const set = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  return new Set([...taken, ...set, ...(isTable ? ['tableAs'] : [])]);
}
