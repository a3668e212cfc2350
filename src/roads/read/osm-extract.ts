/**
 * Gathers what a profile needs of an OpenStreetMap file, in one pass and in any order. A node is met before the ways
 * that would show it to be on a road, so the position of every node is kept until the end.
 */

import { doubles, integers, lastAtMost } from '../../graph/columns.js';
import type { RoadSegments } from '../build/segments.js';
import { HIGHWAYS } from '../profiles.js';
import { blocks, signalsAt } from '../tags/nodes.js';
import { isFerry } from '../tags/speed.js';
import { signOf } from '../tags/turns.js';
import { highwayOf, type Tags } from '../tags/values.js';
import { factsOf, type WayFacts } from '../tags/way.js';
import type { Input } from './input.js';
import type { ElementSink, Member } from './osm-elements.js';
import { restrictionsOf, type TurnRelation } from './osm-restrictions.js';

/** A junction is named by each of its ways, so a real file names a node on a road little more than once. */
const REFERENCES_PER_NODE = 2;

export class OsmExtract implements ElementSink {
  private readonly nodeIds = doubles();
  private readonly lons = doubles();
  private readonly lats = doubles();
  private readonly barrierIds = doubles();
  private readonly signals: [id: number, directions: number][] = [];
  private readonly wayIds = doubles();
  /** Undefined for a closed way, which is listed so that it replaces any earlier copy. */
  private readonly wayFacts: (WayFacts | undefined)[] = [];
  /** Kept only for a cost function. */
  private readonly wayTags: Tags[] = [];
  /** The ids of every way's nodes, end to end, and where each way's begin. */
  private readonly wayNodeIds = doubles();
  private readonly firstWayNodes = integers();
  private readonly turns: TurnRelation[] = [];

  constructor(
    private readonly segments: RoadSegments,
    private readonly input: Input,
  ) {
    this.firstWayNodes.push(0);
  }

  node(id: number, lon: number, lat: number, tags: Tags | undefined): void {
    this.input.checkNodes(this.nodeIds.length + 1);
    this.nodeIds.push(id);
    this.lons.push(lon);
    this.lats.push(lat);
    if (!tags) return;
    if (blocks(tags, this.segments.profile)) this.barrierIds.push(id);
    if (signalsAt(tags)) this.signals.push([id, signalsAt(tags)]);
  }

  way(id: number, nodeIds: readonly number[], tags: Tags): void {
    const highway = highwayOf(tags);
    if (nodeIds.length < 2 || (highway === undefined && !isFerry(tags))) return;
    const facts = highway === undefined || HIGHWAYS.has(highway) ? factsOf(tags, this.segments.profile) : undefined;
    const isOpen = facts?.speeds.some(Boolean);
    if (isOpen) {
      this.input.checkNodes((this.wayNodeIds.length + nodeIds.length) / REFERENCES_PER_NODE);
      for (const nodeId of nodeIds) this.wayNodeIds.push(nodeId);
    }
    this.firstWayNodes.push(this.wayNodeIds.length);
    this.wayIds.push(id);
    this.wayFacts.push(isOpen ? facts : undefined);
    if (this.segments.options.cost) this.wayTags.push(tags);
  }

  relation(_id: number, members: readonly Member[], tags: Tags): void {
    const sign = signOf(tags, this.segments.profile);
    if (sign) this.turns.push({ ...sign, members });
  }

  /** Writes the roads and their restrictions into `segments`. */
  finish(): void {
    const { segments, lons, lats, wayNodeIds, firstWayNodes } = this;
    const findNode = indexById(this.nodeIds.values);
    const findWay = indexById(this.wayIds.values);
    const vertices = new Int32Array(lons.length).fill(-1);
    const vertexOf = (id: number): number => {
      const node = findNode(id);
      if (node < 0) return -1;
      if (vertices[node] < 0) vertices[node] = segments.addVertex(lons.at(node), lats.at(node));
      return vertices[node];
    };
    for (const id of this.barrierIds.values) segments.barriers.add(vertexOf(id));
    for (const [id, directions] of this.signals) segments.signals.set(vertexOf(id), directions);

    const wayVertices = Array.from(this.wayFacts, (facts, way) => {
      // Extracts that were joined end to end repeat the ways on their shared border.
      if (!facts || findWay(this.wayIds.at(way)) !== way) return undefined;
      const along: number[] = [];
      for (let index = firstWayNodes.at(way); index < firstWayNodes.at(way + 1); index++) {
        along.push(vertexOf(wayNodeIds.at(index)));
      }
      segments.noteStreet(facts, along);
      return along;
    });

    const firstArcs = new Int32Array(this.wayIds.length + 1);
    for (const [way, facts] of this.wayFacts.entries()) {
      const [id, along] = [this.wayIds.at(way), wayVertices[way]];
      if (facts && along) {
        const properties = Object.fromEntries(this.wayTags[way] ?? []);
        segments.addLine(along, { ...segments.addWay(id, facts, [along]), properties, place: () => `way ${id}` });
      }
      firstArcs[way + 1] = segments.tails.length;
    }

    const arcsOf = (wayId: number): number[] => {
      const way = findWay(wayId);
      return way < 0
        ? []
        : Array.from({ length: firstArcs[way + 1] - firstArcs[way] }, (_, arc) => firstArcs[way] + arc);
    };
    for (const turn of this.turns) {
      for (const restriction of restrictionsOf(turn, { segments, arcsOf, vertexOf }))
        segments.restrictions.push(restriction);
    }
  }
}

/** Finds an id's index in a list, or -1. Of equal ids, the last wins. Most files are sorted already. */
function indexById(ids: Float64Array): (id: number) => number {
  const isSorted = ids.every((id, index) => index === 0 || ids[index - 1] <= id);
  const sorted = isSorted ? ids : ids.slice().sort();
  const rankOf = (id: number): number => {
    const rank = lastAtMost(sorted, id);
    return rank >= 0 && sorted[rank] === id ? rank : -1;
  };
  if (isSorted) return rankOf;
  const indexes = new Int32Array(ids.length);
  for (let index = 0; index < ids.length; index++) indexes[rankOf(ids[index])] = index;
  return (id) => indexes[rankOf(id)] ?? -1;
}
