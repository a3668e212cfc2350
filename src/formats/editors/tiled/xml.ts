/** Restates Tiled's XML files in the shape of its JSON ones, so that one reader serves both. */

import { isXml, parseJson, parseXml, within, type XmlElement } from '../../documents.js';
import type { Source } from '../../source.js';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** A map, a tileset or an object template, in either syntax. */
export function documentOf(source: Source): unknown {
  if (!isXml(source)) return parseJson(source);
  const root = parseXml(source);
  if (root.tag === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  if (root.tag === 'template') {
    return { object: within(root, 'object').map(objectOf)[0], tileset: within(root, 'tileset')[0]?.attributes };
  }
  return {
    ...root.attributes,
    type: root.tag,
    tilesets: within(root, 'tileset').map(tilesetOf),
    layers: layersOf(root),
  };
}

function fieldsOf(element: XmlElement): object {
  const properties = within(element, 'properties')
    .flatMap((list) => within(list, 'property'))
    .map(propertyOf);
  return { ...element.attributes, properties };
}

function propertyOf(element: XmlElement): Record<'name' | 'type' | 'value', unknown> {
  const { name, type, value = element.text.join('') } = element.attributes;
  if (type === 'class') {
    const members = within(element, 'properties').flatMap((list) => within(list, 'property').map(propertyOf));
    return { name, type, value: Object.fromEntries(members.map((member) => [member.name, member.value])) };
  }
  return { name, type, value: type === 'list' ? within(element, 'item').map(propertyOf) : value };
}

function tilesetOf(element: XmlElement): object {
  const tiles = within(element, 'tile').map((tile) => {
    const { width: imagewidth, height: imageheight } = within(tile, 'image')[0]?.attributes ?? {};
    return { ...fieldsOf(tile), imagewidth, imageheight, objectgroup: layersOf(tile)[0] };
  });
  return { ...fieldsOf(element), tiles, tileoffset: within(element, 'tileoffset')[0]?.attributes };
}

function layersOf(parent: XmlElement): object[] {
  return parent.children
    .filter((child) => LAYER_TYPES.has(child.tag))
    .map((element) => ({
      ...fieldsOf(element),
      ...within(element, 'data').map(dataOf)[0],
      type: LAYER_TYPES.get(element.tag),
      line: element.line,
      layers: layersOf(element),
      objects: within(element, 'object').map(objectOf),
    }));
}

function dataOf(element: XmlElement): object {
  const { encoding, compression } = element.attributes;
  const contentOf = (holder: XmlElement): unknown =>
    encoding ? holder.text.join('') : within(holder, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
  const chunks = within(element, 'chunk').map((chunk) => ({ ...chunk.attributes, data: contentOf(chunk) }));
  return { encoding, compression, chunks, data: contentOf(element) };
}

function objectOf(element: XmlElement): object {
  const fields: Record<string, unknown> = { ...fieldsOf(element) };
  for (const { tag, attributes } of element.children) {
    if (['ellipse', 'capsule', 'point', 'text'].includes(tag)) fields[tag] = true;
    if (tag !== 'polygon' && tag !== 'polyline') continue;
    const pairs = attributes.points?.trim().split(/\s+/) ?? [];
    fields[tag] = pairs.map((pair) => pair.split(',', 2)).map(([x, y]) => ({ x, y }));
  }
  return fields;
}
