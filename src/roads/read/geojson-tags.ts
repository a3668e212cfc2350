/** Reads a feature's properties as OpenStreetMap tags, in the forms that GIS tools export them. */
import { HIGHWAYS } from '../profiles.js';
import type { Tags } from '../tags/values.js';

export type Json = Readonly<Record<string, unknown>>;

/** GDAL gathers most tags into one text: "oneway"=>"yes","maxspeed"=>"50". */
const GATHERED_TAG = /(?:^|,)"([\w:]+)"=>"([^"]*)"/g;
const GIS_ONEWAYS: Readonly<Record<string, string>> = { y: 'yes', n: 'no', ft: 'yes', tf: '-1', b: 'no', both: 'no' };
/** Only in Geofabrik's layers is it certain that these are not "false" and "true". */
const GEOFABRIK_ONEWAYS: Readonly<Record<string, string>> = { ...GIS_ONEWAYS, f: 'yes', t: '-1' };

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function scalarText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' || typeof value === 'string' ? `${value}` : '';
}

/** OSMnx gives a merged road's values as a list, or as the text of a Python list. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(scalarText).join(';');
  const text = scalarText(value);
  return text.startsWith('[') ? text.replace(/[[\]'"]/g, '').replaceAll(',', ';') : text;
}

export function tagsOf(properties: Json): Tags {
  const tags = new Map<string, string>();
  const nested = isJson(properties.tags) ? Object.entries(properties.tags) : [];
  for (const [key, value] of [...nested, ...Object.entries(properties)]) {
    const text = textOf(value);
    if (text) tags.set(key.toLowerCase(), text);
  }
  for (const [, key, value] of tags.get('other_tags')?.matchAll(GATHERED_TAG) ?? []) tags.set(key, value);
  const geofabrikClass = tags.get('fclass')?.replace(/_grade\d$/, '') ?? '';
  if (HIGHWAYS.has(geofabrikClass) && !tags.has('highway')) tags.set('highway', geofabrikClass);
  const spellings = geofabrikClass ? GEOFABRIK_ONEWAYS : GIS_ONEWAYS;
  const oneway = tags.get('oneway')?.trim().toLowerCase() ?? '';
  if (Object.hasOwn(spellings, oneway)) tags.set('oneway', spellings[oneway]);
  return tags;
}
