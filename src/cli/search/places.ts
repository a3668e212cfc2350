/** Places as people type them, in a flag or in a cell of a spreadsheet. */
import type { Graph, NodeId, Point } from '../../index.js';

/** The numbers of `3,4`, `(3, 4)`, `[3; 4]` or `3 4`, still as text. */
export function partsOfPoint(text: string): string[] {
  const bare = text.trim().replace(/^[([]\s*|\s*[)\]]$/g, '');
  return bare.replaceAll('−', '-').split(/\s*[,;]\s*|\s+/);
}

/** An object of an editor's map, in any letter case. */
export function placeNamed(places: ReadonlyMap<string, Point>, name: string): Point | undefined {
  return places.get(name) ?? [...places].find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1];
}

/** `number` is what the name means as a number. An accent may be stored with its letter or apart from it. */
export function nodeNamed(graph: Graph, name: string, number: number): NodeId | undefined {
  if (graph.hasNode(name)) return name;
  return [number, name.normalize('NFC'), name.normalize('NFD')].find((id) => graph.hasNode(id));
}
