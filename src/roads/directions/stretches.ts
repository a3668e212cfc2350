/** Cuts a path wherever a direction may be needed: at each junction, and where a road's name or kind changes. */
import { isEmpty, type LaneSection, LinkPoint, type Links, laneOf } from '../build/links.js';
import type { RoadDetail } from '../build/road-data.js';
import type { Ways } from '../build/segments.js';
import { bearingBetween } from '../geo.js';

/** A road as a traveller sees it on setting out along it. */
export interface Road {
  readonly name: string;
  readonly ref: string;
  readonly traits: number;
  readonly bearing: number;
}

export interface Stretch extends Road {
  readonly section: LaneSection;
  readonly endBearing: number;
  /** With the turn onto it. */
  readonly duration: number;
  /** The other open roads at the junction where it begins, but for the way back. */
  readonly others: readonly Road[];
  /** The roads there that may not be entered, such as one-way streets that lead in. */
  readonly closed: readonly Road[];
  readonly isUTurn: boolean;
}

/** A road's number counts as a name. */
export function isNamed({ name, ref }: Road): boolean {
  return name !== '' || ref !== '';
}

export function stretchesOf(links: Links, detail: RoadDetail, sections: readonly LaneSection[]): Stretch[] {
  const { turns } = detail;
  const ways = detail.ways();
  // A closed lane takes its traits from the lane that comes the other way.
  const roadOf = (lane: number): Road =>
    roadAt(links, ways, links.firstArc(lane) ^ Number(!links.isOpen(lane)), links.bearingOf(lane));
  return sections.flatMap((whole, index) => {
    const lane = laneOf(whole);
    const previous = index > 0 ? laneOf(sections[index - 1]) : -1;
    const parts = partsOf(links, ways, whole);
    let elapsed = index > 0 ? -turns.delay(previous, lane) : 0;
    return parts.map((section, part): Stretch => {
      const { backward, low, high } = section;
      const [isAtJunction, isLast] = [part === 0 && index > 0, part === parts.length - 1];
      const [firstArc, lastArc] = (backward ? [high, low] : [low, high]).map(({ segment }) => 2 * segment + backward);
      // Times are taken from the start of the whole, so that a signal between two parts is counted.
      const before = elapsed;
      elapsed = links.durationOf(isLast ? whole : backward ? { ...whole, low } : { ...whole, high });
      const exits = isAtJunction ? [...turns.leaving(turns.junctions[lane])] : [];
      const arms = exits.filter((exit) => exit !== lane && exit !== (previous ^ 1));
      return {
        ...roadAt(links, ways, firstArc, isAtJunction ? links.bearingOf(lane) : bearingOf(links, firstArc)),
        section,
        endBearing: isLast && index < sections.length - 1 ? links.bearingOf(lane ^ 1) + 180 : bearingOf(links, lastArc),
        duration: elapsed - before,
        others: arms.filter((arm) => links.isOpen(arm)).map(roadOf),
        closed: arms.filter((arm) => !links.isOpen(arm)).map(roadOf),
        isUTurn: isAtJunction && lane === (previous ^ 1),
      };
    });
  });
}

function roadAt({ arrays }: Links, { names, refs }: Ways, arc: number, bearing: number): Road {
  const way = arrays.segmentWays[arc >> 1];
  return { name: names[way], ref: refs[way], traits: arrays.traits[arc], bearing };
}

function bearingOf({ arrays: { points } }: Links, arc: number): number {
  const [from, to] = [(arc >> 1) + (arc & 1), (arc >> 1) + 1 - (arc & 1)];
  return bearingBetween(points[2 * from], points[2 * from + 1], points[2 * to], points[2 * to + 1]);
}

/** In the order of travel. There is at least one. */
function partsOf({ arrays }: Links, { names, refs }: Ways, whole: LaneSection): LaneSection[] {
  const { segmentWays, traits } = arrays;
  const { backward, high } = whole;
  const parts: LaneSection[] = [];
  let { low } = whole;
  for (let segment = low.segment; segment < high.segment; segment++) {
    const [way, next] = [segmentWays[segment], segmentWays[segment + 1]];
    const isSameKind = traits[2 * segment + backward] === traits[2 * segment + 2 + backward];
    if (isSameKind && names[way] === names[next] && refs[way] === refs[next]) continue;
    parts.push({ backward, low, high: new LinkPoint(low.link, segment, 1) });
    low = new LinkPoint(low.link, segment + 1, 0);
  }
  const travelled = [...parts, { backward, low, high }].filter((part) => !isEmpty(part));
  if (travelled.length === 0) return [whole];
  return backward ? travelled.reverse() : travelled;
}
