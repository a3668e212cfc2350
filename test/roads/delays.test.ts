import { describe, expect, it } from 'vitest';
import { RoadNetwork } from 'wayfast/roads';
import { at, collection, type Extract, line, node, readExtract, STEP, type Tags, way } from './maps.js';

describe('a junction', () => {
  const ENDS = { west: at(-1, 0), east: at(1, 0), north: at(0, 1), south: at(0, -1), back: at(-1, -0.2) };
  type Arms = Partial<Record<keyof typeof ENDS, Tags>>;
  const street = { highway: 'residential' };
  const [tertiary, secondary] = [{ highway: 'tertiary' }, { highway: 'secondary' }];

  /** From the west, with every road open both ways. */
  function delay(arms: Arms, to: keyof typeof ENDS) {
    const lines = Object.entries(arms).map(([end, tags]) => line([at(0, 0), ENDS[end as keyof typeof ENDS]], tags));
    const [delayed, free] = [true, false].map(
      (turnDelays) =>
        RoadNetwork.fromGeoJSON(collection(...lines), { turnDelays }).route(ENDS.west, ENDS[to]).properties.duration,
    );
    return delayed - free;
  }

  it.each<[string, Arms, keyof typeof ENDS, number]>([
    ['passing a side road', { west: street, east: street, north: street }, 'east', 0],
    ['crossing an equal road', { west: street, east: street, north: street, south: street }, 'east', 2],
    ['crossing a lesser road', { west: tertiary, east: tertiary, north: street, south: street }, 'east', 0.5],
    ['crossing a far lesser road', { west: secondary, east: secondary, north: street, south: street }, 'east', 0],
    ['crossing a major road', { west: street, east: street, north: secondary, south: secondary }, 'east', 3],
    ['running on into a major road', { west: street, east: tertiary, north: tertiary }, 'east', 3],
    ['turning right', { west: street, north: street, south: street }, 'south', 2.5],
    ['turning left', { west: street, north: street, south: street }, 'north', 3.5],
    ['doubling back', { west: street, east: street, back: street }, 'back', 22.9],
    ['turning into a service road', { west: street, east: street, south: { highway: 'service' } }, 'south', 7.5],
    ['a new name', { west: { ...street, name: 'A' }, east: { ...street, name: 'B' }, north: street }, 'east', 1.5],
    ['a new name at a bend', { west: { ...street, name: 'A' }, north: { ...street, name: 'B' } }, 'north', 0],
    [
      'a new name with the same number',
      { west: { ...street, name: 'A', ref: '7' }, east: { ...street, name: 'B', ref: '7' }, north: street },
      'east',
      0,
    ],
  ])('delays a car for %s', (_, arms, to, seconds) => {
    expect(delay(arms, to)).toBeCloseTo(seconds, 6);
  });
});

describe('town and country', () => {
  /** A square lattice of streets, `gap` steps apart, whose middle is at (0, 0). */
  function streets(reach: number, gap: number, tags: Tags = {}): Extract {
    const range = [...Array(2 * reach + 1).keys()];
    const id = (x: number, y: number) => 1 + x + y * range.length;
    return {
      nodes: range.flatMap((y) => range.map((x) => node(id(x, y), (x - reach) * gap, (y - reach) * gap))),
      ways: [...range.map((y) => range.map((x) => id(x, y))), ...range.map((x) => range.map((y) => id(x, y)))].map(
        (ids, index) => way(index + 1, ids, tags),
      ),
    };
  }

  /** The speed and the delay of a route straight across the middle crossroads. */
  async function across(extract: Extract) {
    const [delayed, free] = await Promise.all(
      [true, false].map(async (turnDelays) => {
        const roads = await readExtract(extract, { turnDelays });
        return roads.route(at(-0.25, 0), at(0.25, 0)).properties.duration;
      }),
    );
    return { speed: (3.6 * STEP * 0.5) / free, delay: delayed - free };
  }

  it('slows a car at the junctions of a town', async () => {
    const { speed, delay } = await across(streets(25, 1));
    expect(delay).toBeCloseTo(10, 6);
    // The street's ends are at the edge of town.
    expect(speed).toBeGreaterThan(30);
    expect(speed).toBeLessThan(33);
  });

  it('speeds a car up in the country, but not past a limit', async () => {
    expect(await across(streets(3, 10))).toEqual({ speed: expect.closeTo(35, 6), delay: expect.closeTo(2, 6) });
    expect((await across(streets(3, 10, { maxspeed: '20' }))).speed).toBeCloseTo(20, 6);
  });

  it('takes a small extract for neither', async () => {
    expect(await across(streets(1, 10))).toEqual({ speed: expect.closeTo(30, 6), delay: expect.closeTo(2, 6) });
  });
});
