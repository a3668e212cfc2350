/** Works out what the values or tiles of an LDtk layer cost. */
import { describe } from '../../../core/errors.js';
import { checkSize } from '../../../grid/map/shape.js';
import { COUNT, checked } from '../../documents.js';
import { type Legend, namesValues, valueOptions } from '../../legend.js';
import { isChosen, named } from '../../options.js';
import type { Source } from '../../source.js';
import { counted, listOf } from '../../wording.js';
import { meansWalls } from '../places.js';
import { type Layer, type Project, tagsOf } from './schema.js';
import { valuesOfTiles } from './tiles.js';

/** What a layer's cell costs, by its index. Undefined leaves a cell as the layers below made it. */
export type Costs = (index: number) => number | undefined;

export function costsOfTiles(source: Source, project: Project, layer: Layer, legend: Legend): Costs {
  checkSize(layer.__cWid, layer.__cHei);
  const title = `the layer ${describe(layer.__identifier)}`;
  const tags = tagsOf(project, layer);
  const names = source.offer(
    'walls',
    tags.map(({ enumValueId }) => enumValueId),
  );
  const wallTags = legend.decidesWalls
    ? []
    : names.filter((name) => meansWalls(name) && tags.some((tag) => tag.enumValueId === name));
  const isChosenWhole = isChosen(source.options, 'layers') && !namesValues(source.options);
  const isAllWall = isChosenWhole || (meansWalls(layer.__identifier) && !legend.decidesWalls && wallTags.length === 0);
  if (isAllWall) source.notes.push(`Every tile of ${title} is a wall.`);
  else if (wallTags.length > 0)
    source.notes.push(`Walls are the tiles of ${title} that are tagged ${listOf(wallTags)}.`);
  const rank = (tag: string): number => (wallTags.includes(tag) ? 2 : Number(legend.mentions(Number.NaN, tag)));
  const values = valuesOfTiles(layer, tags, rank);
  const costOf = (value: number): number | undefined => {
    const tag = tags[value - 1]?.enumValueId;
    const chosen = value > 0 ? legend.costOf(Number.NaN, tag) : undefined;
    if (chosen !== undefined && chosen > 0) return chosen;
    return value > 0 && (isAllWall || wallTags.includes(tag)) ? Infinity : undefined;
  };
  const costs = new Map([...new Set(values)].map((value) => [value, costOf(value)]));
  return (index) => costs.get(values[index]);
}

export function costsOfValues(source: Source, project: Project, layer: Layer, legend: Legend): Costs {
  const title = `the layer ${describe(layer.__identifier)}`;
  const { intGridValues: defined = [], intGridValuesGroups: groups = [] } =
    project.defs.layers.find(({ identifier }) => identifier === layer.__identifier) ?? {};
  const wallGroups = groups.flatMap(({ uid, identifier }) => (meansWalls(identifier ?? '') ? uid : []));
  const names = new Map(defined.map(({ value, identifier }) => [value, identifier ?? undefined]));
  source.offer('walls', [...names.values()]);
  const values = [...new Set(layer.intGridCsv)].map((value) => checked(source, COUNT, value, `a value of ${title}`));
  const label = (value: number): string => (names.get(value) ? `${value} (${describe(names.get(value))})` : `${value}`);
  const { asCosts } = source.options;
  const unnamed = values
    .filter((value) => value > 0 && !legend.mentions(value, names.get(value)))
    .sort((a, b) => a - b);
  const walls = legend.decidesWalls || asCosts ? [] : unnamed;
  const isPlain = (value: number): boolean =>
    meansWalls(names.get(value) ?? '') ||
    wallGroups.includes(defined.find((other) => other.value === value)?.groupUid ?? -1) ||
    (Math.max(defined.length, walls.length) === 1 && (!names.get(value) || meansWalls(layer.__identifier)));
  if (!isChosen(source.options, 'layers') && !walls.every(isPlain)) {
    const problem = `${title} holds the values ${listOf(unnamed, label)}, and the file does not say which are walls.`;
    const fix = `Name them with ${valueOptions()}, or make all of them walls with ${named('layers')}.`;
    const choices = unnamed.map((value) => names.get(value) || `${value}`);
    throw source.ambiguity(`${problem} ${fix}`, { option: 'walls', choices });
  }
  if (walls.length > 0) source.notes.push(`Walls are the values ${listOf(walls, label)} of ${title}.`);
  else source.notes.push(`The map is ${title}${asCosts ? ', with its values as costs' : ''}.`);
  const costOf = (value: number): number | undefined => {
    const chosen = legend.costOf(value, names.get(value));
    if (chosen !== undefined && chosen > 0) return chosen;
    if (value === 0) return undefined;
    if (asCosts) return value;
    return legend.decidesWalls ? undefined : Infinity;
  };
  const { intGridCsv, __cWid: width, __cHei: height } = layer;
  if (intGridCsv.length !== width * height) {
    const problem = `${title} is ${width} x ${height} but has ${counted(intGridCsv.length, 'value')}.`;
    throw source.error(`${problem} Save the project again with LDtk 0.8 or later.`);
  }
  const costs = new Map(values.map((value) => [value, costOf(value)]));
  return (index) => costs.get(Number(intGridCsv[index]));
}
