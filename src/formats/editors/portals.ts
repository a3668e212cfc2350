/** Turns the references between an editor's objects into portals. Each runs one way, from the object that holds it. */
import { describe } from '../../core/errors.js';
import type { Point } from '../../core/types.js';
import type { Grid, Portal } from '../../grid/index.js';
import { named } from '../options.js';
import type { Source } from '../source.js';
import { counted, listOf } from '../wording.js';
import { plainName } from './places.js';

/** The property that holds a portal's cost, as `plainName` writes it. `cost` is taken: it prices the cells under an object. */
export const COST_PROPERTY = 'portalcost';

export interface LinkedObject {
  readonly id: string | undefined;
  /** What messages call it. */
  readonly label: string;
  readonly cell: Point;
  /** The ids of the objects that it leads to. */
  readonly targets: readonly string[];
  /** As the file gives it. */
  readonly cost: unknown;
}

/** Whether a property is the one that the option `portals` names. */
export function holdsPortals(source: Source, property: string): boolean {
  return plainName(property) === plainName(source.options.portals ?? '');
}

/** Throws unless the user named one of `properties`. `kind` is what the editor calls such a property. */
export function checkPortalProperty(source: Source, kind: string, properties: readonly string[]): void {
  if (properties.some((property) => holdsPortals(source, property))) return;
  const { portals: value } = source.options;
  const choices = [...new Set(properties)];
  const fix = choices.length > 0 ? `${named('portals')} takes: ${listOf(choices)}.` : 'The file has none.';
  const problem = `no ${kind} is named ${describe(value)}. ${fix}`;
  throw source.error(problem, { option: 'portals', value, choices }, 'invalid-option');
}

export function addPortals(source: Source, map: Grid, objects: readonly LinkedObject[]): void {
  const byId = new Map(objects.flatMap((object) => (object.id === undefined ? [] : [[object.id, object] as const])));
  const ends = new Set<LinkedObject>();
  const cellOf = (end: LinkedObject): Point => {
    ends.add(end);
    if (map.terrain.shape.contains(end.cell.x, end.cell.y)) return end.cell;
    throw source.error(`${end.label} is an end of a portal, but lies off the map. Move it.`, { value: end.cell });
  };
  const portalTo = (id: string, entrance: LinkedObject): Portal => {
    const exit = byId.get(id);
    if (!exit) {
      const problem = `${entrance.label} leads to the id ${describe(id)}, which nothing on the map has.`;
      throw source.error(`${problem} Choose its target again in the editor.`, { value: id, choices: [...byId.keys()] });
    }
    return { from: cellOf(entrance), to: cellOf(exit), cost: costOf(source, entrance) };
  };
  const portals = objects.flatMap((object) => object.targets.map((id) => portalTo(id, object)));
  // Of several between the same two cells, the last one added stands.
  for (const { from, to, cost } of portals.sort((a, b) => b.cost - a.cost)) map.addPortal(from, to, { cost });

  source.notes.push(`${describe(source.options.portals)} gives ${counted(map.portals().length, 'one-way portal')}.`);
  const walled = [...ends].filter(({ cell }) => map.costAt(cell.x, cell.y) === Infinity);
  if (walled.length > 0) {
    source.notes.push(`These stand on a wall, so their portals are shut: ${listOf(walled, ({ label }) => label)}.`);
  }
}

function costOf(source: Source, { label, cost: value }: LinkedObject): number {
  const cost = typeof value === 'string' && value.trim() ? Number(value) : (value ?? 1);
  if (typeof cost === 'number' && cost >= 0 && cost < Infinity) return cost;
  const problem = `the portalCost of ${label} is ${describe(value)}. Make it a number, 0 or more.`;
  throw source.error(problem, { value }, 'invalid-cost');
}
