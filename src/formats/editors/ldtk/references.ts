/** The portals of an LDtk level: its entities' fields of the type EntityRef, or arrays of them. */
import * as v from 'valibot';
import { describe } from '../../../core/errors.js';
import type { Point } from '../../../core/types.js';
import type { Grid } from '../../../grid/index.js';
import { checked } from '../../documents.js';
import type { Source } from '../../source.js';
import { counted, listOf } from '../../wording.js';
import { plainName } from '../places.js';
import { addPortals, COST_PROPERTY, checkPortalProperty, holdsPortals, type LinkedObject } from '../portals.js';

const FIELDS = v.optional(
  v.array(v.object({ __identifier: v.string(), __type: v.string(), __value: v.unknown() })),
  [],
);
const ENTITY = v.object({ iid: v.optional(v.string()), fieldInstances: FIELDS });
const FIELD_DEFINITIONS = v.optional(v.array(v.object({ identifier: v.string(), __type: v.string() })), []);
const ENTITY_DEFINITIONS = v.optional(v.array(v.object({ fieldDefs: FIELD_DEFINITIONS })), []);
const REFERENCES = v.array(v.object({ entityIid: v.string(), levelIid: v.optional(v.string()) }));
const REFERENCE_TYPES = ['EntityRef', 'Array<EntityRef>'];

export interface LevelEntities {
  readonly entities: readonly { readonly __identifier: string; readonly cell: Point }[];
  /** The project's `defs.entities`, unchecked. */
  readonly definitions: unknown;
  /** The name of a level other than this one. Undefined if the id is this level's, or no level's. */
  otherLevel(iid: string): string | undefined;
}

export function addLdtkPortals(source: Source, map: Grid, level: LevelEntities): void {
  const entities = level.entities.map((entity) => {
    const { __identifier, cell } = entity;
    const label = `the entity ${describe(__identifier)} at (${cell.x}, ${cell.y})`;
    const { iid, fieldInstances: fields } = checked(source, ENTITY, entity, label);
    return { iid, label, cell, fields, links: fields.filter(({ __type }) => REFERENCE_TYPES.includes(__type)) };
  });
  // With the project's definitions, one option serves every level, even a level that has no portal.
  const defined = checked(source, ENTITY_DEFINITIONS, level.definitions, 'the entity definitions')
    .flatMap(({ fieldDefs }) => fieldDefs)
    .flatMap(({ identifier, __type }) => (REFERENCE_TYPES.includes(__type) ? identifier : []));
  const used = entities.flatMap(({ links }) => links.map(({ __identifier }) => __identifier));
  checkPortalProperty(source, 'entity reference', [...used, ...defined]);

  const here = new Set(entities.map(({ iid }) => iid));
  const levelsLedTo: string[] = [];
  const linked = entities.map(({ iid, label, cell, fields, links }): LinkedObject => {
    const values = links.flatMap(({ __identifier, __value }) => (holdsPortals(source, __identifier) ? __value : []));
    const targets: string[] = [];
    for (const { entityIid, levelIid } of checked(
      source,
      REFERENCES,
      values.filter(Boolean),
      `the links of ${label}`,
    )) {
      const other = here.has(entityIid) || !levelIid ? undefined : level.otherLevel(levelIid);
      if (other === undefined) targets.push(entityIid);
      else levelsLedTo.push(other);
    }
    const cost = fields.find(({ __identifier }) => plainName(__identifier) === COST_PROPERTY)?.__value;
    return { id: iid, label, cell, targets, cost };
  });
  addPortals(source, map, linked);
  if (levelsLedTo.length === 0) return;
  const leftOut = `${counted(levelsLedTo.length, 'reference')} into other levels: ${listOf(new Set(levelsLedTo))}`;
  source.notes.push(`A portal stays within its level, so none was made for ${leftOut}.`);
}
