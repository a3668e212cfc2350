/** The portals of a Tiled map. A property of the type object holds the id of another object, or 0 for none. */
import { describe } from '../../../core/errors.js';
import type { Point } from '../../../core/types.js';
import type { Grid } from '../../../grid/index.js';
import type { Source } from '../../source.js';
import { plainName } from '../places.js';
import { addPortals, COST_PROPERTY, checkPortalProperty, type LinkedObject } from '../portals.js';
import type { Property } from '../properties.js';
import type { TiledObject } from './schema.js';

type Item = Omit<Property, 'name'>;

export function addTiledPortals(source: Source, map: Grid, objects: readonly (TiledObject & { cell: Point })[]): void {
  const tables = new Set(objects.flatMap(({ allProperties }) => allProperties));
  const references = [...tables].flatMap((table) => [...table.values()]).filter(isReference);
  checkPortalProperty(
    source,
    'property of the type object',
    references.map(({ name }) => name),
  );
  const wanted = plainName(source.options.portals ?? '');
  const linked = objects.map(({ id, name, cell, allProperties }): LinkedObject => {
    const find = (key: string): Property | undefined => allProperties.find((table) => table.has(key))?.get(key);
    const label = ['the object', id, name && describe(name)].filter(Boolean).join(' ');
    const targets = targetsOf(source, find(wanted), label);
    return { id: id === undefined ? id : String(id), label, cell, targets, cost: find(COST_PROPERTY)?.value };
  });
  addPortals(source, map, linked);
}

/** The members of a list, or else the property itself. */
function itemsOf(property: Property): Item[] {
  return Array.isArray(property.value) ? property.value.map((item) => ({ ...item })) : [property];
}

function isReference(property: Property): boolean {
  return itemsOf(property).every(({ type }) => type === 'object');
}

function targetsOf(source: Source, property: Property | undefined, owner: string): string[] {
  if (!property) return [];
  if (!isReference(property)) {
    const problem = `the property ${describe(property.name)} of ${owner} does not refer to an object.`;
    throw source.error(`${problem} Give it the type object.`, { value: property.value });
  }
  return itemsOf(property).flatMap(({ value }) => (Number(value) === 0 ? [] : String(value)));
}
