/**
 * Gathers what a profile needs of an OpenStreetMap file, in one pass and in any order. A node is met before the ways
 * that would show it to be on a road, so the position of every node is kept until the end.
 */

import { doubles, integers, lastAtMost } from '../../graph/columns.js';
import type { Line, RoadSegments } from '../build/segments.js';
import { HIGHWAYS } from '../profiles.js';
import { blocks, highwayOf, openSpeeds, restrictionKind, type Tags } from '../tags.js';
import type { Input } from './input.js';
import type { ElementSink, Member } from './osm-elements.js';

interface TurnRelation {
  readonly kind: 'no' | 'only';
  readonly from: readonly number[];
  readonly via: number;
  readonly to: readonly number[];
}

/** A junction is named by each of its ways, so a real file names a node on a road little more than once. */
const REFERENCES_PER_NODE = 2;

export class OsmExtract implements ElementSink {
  private readonly nodeIds = doubles();
  private readonly lons = doubles();
  private readonly lats = doubles();
  private readonly barrierIds = doubles();
  private readonly wayIds = doubles();
  private readonly waySpeeds = doubles();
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
    if (tags && blocks(tags, this.segments.profile)) this.barrierIds.push(id);
  }

  way(id: number, nodeIds: readonly number[], tags: Tags): void {
    if (nodeIds.length < 2 || !HIGHWAYS.has(highwayOf(tags) ?? '')) return;
    const [forward, backward] = openSpeeds(tags, this.segments.profile);
    if (forward === 0 && backward === 0) return;
    this.input.checkNodes((this.wayNodeIds.length + nodeIds.length) / REFERENCES_PER_NODE);
    for (const nodeId of nodeIds) this.wayNodeIds.push(nodeId);
    this.firstWayNodes.push(this.wayNodeIds.length);
    this.wayIds.push(id);
    this.waySpeeds.push(forward);
    this.waySpeeds.push(backward);
    if (this.segments.options.cost) this.wayTags.push(tags);
  }

  relation(_id: number, members: readonly Member[], tags: Tags): void {
    const kind = restrictionKind(tags, this.segments.profile);
    if (!kind) return;
    const via = members.filter(({ role }) => role === 'via');
    if (via.length !== 1 || via[0].type !== 'node') return;
    const waysAs = (wanted: string): number[] =>
      members.filter(({ role, type }) => role === wanted && type === 'way').map(({ id }) => id);
    this.turns.push({ kind, from: waysAs('from'), via: via[0].id, to: waysAs('to') });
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

    const firstArcs = new Int32Array(this.wayIds.length + 1);
    for (let way = 0; way < this.wayIds.length; way++) {
      // Extracts that were joined end to end repeat the ways on their shared border.
      if (findWay(this.wayIds.at(way)) === way) {
        const line = this.lineOf(way);
        let previous = -1;
        for (let index = firstWayNodes.at(way); index < firstWayNodes.at(way + 1); index++) {
          const vertex = vertexOf(wayNodeIds.at(index));
          // A way that leaves the extract is cut there, rather than joined across the gap.
          if (previous >= 0 && vertex >= 0) segments.addSegment(previous, vertex, line);
          previous = vertex;
        }
      }
      firstArcs[way + 1] = segments.tails.length;
    }

    const arcsLeaving = (vertex: number, wayId: number): number[] => {
      const way = findWay(wayId);
      const arcs: number[] = [];
      if (way < 0) return arcs;
      for (let arc = firstArcs[way]; arc < firstArcs[way + 1]; arc++)
        if (segments.tails.at(arc) === vertex) arcs.push(arc);
      return arcs;
    };
    for (const turn of this.turns) {
      const via = vertexOf(turn.via);
      this.addRestriction(turn, (wayId) => arcsLeaving(via, wayId));
    }
  }

  private lineOf(way: number): Line {
    return {
      speeds: [this.waySpeeds.at(2 * way), this.waySpeeds.at(2 * way + 1)],
      properties: Object.fromEntries(this.wayTags[way] ?? []),
      place: () => `way ${this.wayIds.at(way)}`,
    };
  }

  private addRestriction({ kind, from, to }: TurnRelation, arcsLeaving: (wayId: number) => number[]): void {
    const { segments } = this;
    const exits = to.flatMap(arcsLeaving).filter((arc) => segments.isOpen(arc));
    for (const wayId of from) {
      for (const back of arcsLeaving(wayId)) {
        // From a way to itself means turning round, even if the way runs on through the node.
        const isUTurn = kind === 'no' && to.length === 1 && to[0] === wayId;
        const onto = isUTurn ? exits.filter((arc) => arc === back) : exits;
        if (segments.isOpen(back ^ 1) && onto.length > 0)
          segments.restrictions.push({ kind, from: back ^ 1, to: onto });
      }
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
