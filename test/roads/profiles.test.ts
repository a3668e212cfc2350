import { describe, expect, it } from 'vitest';
import { readRoads } from 'wayfast/roads';
import { at, type Extract, node, readExtract, STEP, type Tags, turn, way } from './maps.js';

const PROFILES = ['car', 'bike', 'foot'] as const;

function tagsIn(text: string): Tags {
  return Object.fromEntries(
    text
      .split(/ (?=[\w:]+=)/)
      .filter(Boolean)
      .map((tag) => tag.split('=')),
  );
}

/** Km/h along and against one way, or 0 where it is closed. A far road keeps the network from being empty. */
async function speeds(profile: (typeof PROFILES)[number], wayTags: string, nodeTags = '', ridingOnly = false) {
  const nodes = [node(1, 0, 0), node(2, 1, 0, tagsIn(nodeTags)), node(3, 2, 0), node(4, 0, 90), node(5, 1, 90)];
  const roads = await readExtract({ nodes, ways: [way(1, [1, 2, 3], tagsIn(wayTags)), way(2, [4, 5])] }, { profile });
  return [roads.route(at(0, 0), at(2, 0), { steps: true }), roads.route(at(2, 0), at(0, 0), { steps: true })].map(
    ({ properties }) => {
      const isPushed = properties.steps?.[0].instruction.includes('pushing');
      return ridingOnly && isPushed ? 0 : Number(((2 * STEP * 3.6) / properties.duration).toFixed(3));
    },
  );
}

async function openings(wayTags: string, nodeTags = '') {
  const each = await Promise.all(PROFILES.map((profile) => speeds(profile, wayTags, nodeTags, true)));
  return each.map(([along, against]) => (along ? (against ? '↔' : '→') : against ? '←' : '-')).join(' ');
}

describe('who may drive, ride and walk', () => {
  it.each([
    ['highway=residential', '↔ ↔ ↔'],
    ['highway=footway', '- - ↔'],
    ['highway=steps', '- - ↔'],
    ['highway=cycleway', '- ↔ -'],
    ['highway=path', '- ↔ ↔'],
    ['highway=bridleway foot=yes', '- - ↔'],
    ['highway=construction', '- - -'],
    ['highway=proposed bicycle=yes', '- - -'],
    ['highway=constructor', '- - -'],
    ['highway=trunk motorroad=yes', '↔ - -'],
    ['highway=footway access=yes', '- - ↔'],
    ['highway=footway bicycle=yes', '- ↔ ↔'],
    ['highway=pedestrian motor_vehicle=destination', '↔ - ↔'],
    ['access=no', '- - -'],
    ['access=Private', '- - -'],
    ['access=destination', '↔ ↔ ↔'],
    ['access=unknown', '↔ ↔ ↔'],
    ['access=private foot=permissive', '- - ↔'],
    ['vehicle=no', '- - ↔'],
    ['vehicle=no bicycle=yes', '- ↔ ↔'],
    ['motor_vehicle=agricultural;forestry', '- ↔ ↔'],
    ['motor_vehicle=delivery; destination', '↔ ↔ ↔'],
    ['access=no motor_vehicle=no motorcar=yes', '↔ - -'],
    ['bicycle=use_sidepath foot=no', '↔ - -'],
    ['motor_vehicle:backward=no', '→ ↔ ↔'],
    ['access=psv', '- - -'],
    ['access=bus foot=yes', '- - ↔'],
    ['motor_vehicle=taxi;hov', '- ↔ ↔'],
    ['highway=service service=emergency_access', '- ↔ ↔'],
    ['oneway=yes cycleway:left:oneway=-1', '→ ↔ ↔'],
    ['oneway=yes cycleway:right:oneway=no', '→ ↔ ↔'],
    ['oneway=yes cycleway:right:oneway=yes', '→ → ↔'],
    ['oneway=-1 cycleway:left:oneway=-1', '← ← ↔'],
    ['oneway=yes', '→ → ↔'],
    ['oneway=true', '→ → ↔'],
    ['oneway=1', '→ → ↔'],
    ['oneway=YES', '→ → ↔'],
    ['oneway=yes; no', '→ → ↔'],
    ['oneway=-1', '← ← ↔'],
    ['oneway=reverse', '← ← ↔'],
    ['oneway=no', '↔ ↔ ↔'],
    ['oneway=false', '↔ ↔ ↔'],
    ['oneway=0', '↔ ↔ ↔'],
    ['oneway=alternating', '↔ ↔ ↔'],
    ['oneway=reversible', '- - ↔'],
    ['junction=roundabout', '→ → ↔'],
    ['junction=circular', '→ → ↔'],
    ['junction=roundabout oneway=no', '↔ ↔ ↔'],
    ['highway=motorway', '→ - -'],
    ['highway=motorway_link', '→ - -'],
    ['highway=motorway oneway=no', '↔ - -'],
    ['highway=motorway oneway=-1', '← - -'],
    ['oneway=yes oneway:bicycle=no', '→ ↔ ↔'],
    ['oneway=yes cycleway:left=opposite_lane', '→ ↔ ↔'],
    ['oneway=yes bicycle:backward=yes', '→ ↔ ↔'],
    ['oneway=yes cycleway:left=separate cycleway:left:oneway=no', '→ → ↔'],
    ['access:motor_vehicle:backward=no access:foot=no', '→ ↔ -'],
    ['smoothness=impassable', '- - ↔'],
    ['maxheight=1.5 m', '- ↔ ↔'],
    ['maxheight=5 ft 6 in', '- ↔ ↔'],
    ['maxheight=5 ft 11 in', '↔ ↔ ↔'],
    ['maxheight=default maxwidth=none', '↔ ↔ ↔'],
    ['maxwidth:physical=180 cm', '- ↔ ↔'],
    ['width=1,5', '- ↔ ↔'],
    ['highway= route=ferry', '↔ ↔ ↔'],
    ['highway= route=ferry motor_vehicle=no', '- ↔ ↔'],
    ['highway= route=ferry ferry=footway', '- - ↔'],
    ['highway= route=shuttle_train', '↔ - -'],
    ['highway= railway=platform', '- - ↔'],
    ['oneway:bicycle=-1 oneway:foot=yes', '↔ ← →'],
  ])('on a way with %s: %s', async (tags, expected) => {
    expect(await openings(tags)).toBe(expected);
  });

  it.each([
    ['barrier=gate', '↔ ↔ ↔'],
    ['barrier=toll_booth', '↔ ↔ ↔'],
    ['barrier=bollard', '- ↔ ↔'],
    ['barrier=bollard motorcar=yes', '↔ ↔ ↔'],
    ['barrier=bollard bicycle=no', '- - ↔'],
    ['barrier=stile', '- - ↔'],
    ['barrier=wall', '- - -'],
    ['barrier=garage door', '- - -'],
    ['barrier=gate access=private', '- - -'],
    ['barrier=gate locked=yes foot=yes', '- - ↔'],
    ['access=no foot=yes', '- - ↔'],
    ['motor_vehicle=no', '- ↔ ↔'],
    ['barrier=height_restrictor maxheight=1.5', '- ↔ ↔'],
    ['barrier=bollard bollard=rising', '↔ ↔ ↔'],
    ['highway=crossing bicycle=no', '↔ ↔ ↔'],
  ])('at a node with %s: %s', async (tags, expected) => {
    expect(await openings('', tags)).toBe(expected);
  });
});

it.each([
  ['car', '', 30, 30],
  ['car', 'highway=primary', 65, 65],
  ['car', 'maxspeed=50', 50, 50],
  ['car', 'maxspeed=7.5 km/h', 7.5, 7.5],
  ['car', 'maxspeed=25 mph', 40.234, 40.234],
  ['car', 'maxspeed=25mph', 40.234, 40.234],
  ['car', 'maxspeed=10 knots', 18.52, 18.52],
  ['car', 'maxspeed=walk', 5, 5],
  ['car', 'maxspeed=DE:zone:20', 20, 20],
  ['car', 'maxspeed=90;40;90', 40, 40],
  ['car', 'maxspeed=none', 30, 30],
  ['car', 'maxspeed=signals', 30, 30],
  ['car', 'maxspeed=0', 30, 30],
  ['car', 'maxspeed=-20', 30, 30],
  ['car', `maxspeed=${'9'.repeat(400)}`, 30, 30],
  ['car', 'maxspeed=70 maxspeed:backward=60', 70, 60],
  ['car', 'maxspeed=80 surface=gravel', 30, 30],
  ['car', 'maxspeed=80 surface=constructor', 80, 80],
  ['car', 'surface=dirt smoothness=horrible', 10, 10],
  ['car', 'highway= route=ferry', 12, 12],
  ['car', 'highway= route=ferry duration=2', 6.672, 6.672],
  ['car', 'highway= route=ferry duration=00:02', 6.672, 6.672],
  ['bike', 'highway= route=ferry duration=00:01:30', 8.896, 8.896],
  ['foot', 'highway= route=ferry duration=PT1M30S', 8.896, 8.896],
  ['foot', 'highway= route=ferry duration=soon', 12, 12],
  ['bike', 'surface=sett', 10, 10],
  ['bike', 'oneway=yes', 15, 5],
  ['bike', 'oneway=yes foot=no', 15, 0],
  ['bike', 'highway=footway', 5, 5],
  ['bike', 'highway=footway bicycle=no', 0, 0],
  ['bike', 'highway=steps', 2.5, 2.5],
  ['bike', 'maxspeed=70', 15, 15],
  ['bike', 'maxspeed=10', 10, 10],
  ['bike', 'highway=footway bicycle=dismount', 5, 5],
  ['foot', 'maxspeed=70', 5, 5],
  ['foot', 'highway=steps', 2.5, 2.5],
] as const)('a %s on a way with %s goes at %d km/h, and back at %d', async (profile, tags, along, against) => {
  expect(await speeds(profile, tags)).toEqual([along, against]);
});

describe('turn restrictions', () => {
  //      3          Ways 1 to 4 join the middle, node 5, to the node of the same number.
  //  2 - 5 - 4      A route from 1 to 2 that may not turn left turns round at the end of another arm.
  //      1
  const crossroads = (relations: Extract['relations']): Extract => ({
    nodes: [node(1, 0, -1), node(2, -1, 0), node(3, 0, 2), node(4, 1, 0), node(5, 0, 0)],
    ways: [1, 2, 3, 4].map((id) => way(id, [id, 5])),
    relations: relations ?? [],
  });
  const stepsLeft = async (extract: Extract, profile: (typeof PROFILES)[number] = 'car') =>
    Math.round((await readExtract(extract, { profile })).route(at(0, -1), at(-1, 0)).properties.distance / STEP);

  it.each([
    ['restriction=no_left_turn', [4, 4, 2]],
    ['restriction=no_left_turn except=psv;bicycle', [4, 2, 2]],
    ['restriction=no_left_turn except=motorcar', [2, 4, 2]],
    ['restriction=no_left_turn except=hgv', [4, 4, 2]],
    ['restriction:bicycle=no_left_turn', [2, 4, 2]],
    ['restriction:hgv=no_left_turn', [2, 2, 2]],
    ['restriction:foot=no_entry', [2, 2, 4]],
    ['type=restriction:motorcar restriction=no_left_turn', [4, 2, 2]],
    ['restriction=no_left_turn restriction:bicycle=give_way', [4, 2, 2]],
    ['restriction=no_left_turn_on_red', [2, 2, 2]],
    ['restriction:conditional=no_left_turn @ (07:00-09:00)', [2, 2, 2]],
    ['restriction=only_left_turn', [2, 2, 2]],
    ['type=route restriction=no_left_turn', [2, 2, 2]],
  ])('%s', async (tags, expected) => {
    const extract = crossroads([turn(1, 5, 2, tagsIn(tags))]);
    expect(await Promise.all(PROFILES.map((profile) => stepsLeft(extract, profile)))).toEqual(expected);
  });

  it('takes the only turn allowed, and draws the way there and back', async () => {
    const roads = await readExtract(crossroads([turn(1, 5, 3, { restriction: 'only_straight_on' })]));
    const expected = [at(0, -0.5), at(0, 0), at(0, 2), at(0, 0), at(-0.5, 0)];
    expect(roads.route(at(0, -0.5), at(-0.5, 0)).geometry?.coordinates).toEqual(expected);
    expect(roads.route(at(0, 0), at(-1, 0)).properties.distance).toBeCloseTo(STEP, 6);
  });

  it.each([
    ['no_left_turn', 4],
    ['no_right_turn', 2],
    ['only_left_turn', 2],
    ['only_right_turn', 4],
  ])('takes %s onto a way that runs through the junction to mean that side', async (restriction, expected) => {
    const extract = crossroads([turn(1, 5, 2, { restriction })]);
    expect(await stepsLeft({ ...extract, ways: [way(1, [1, 5]), way(2, [2, 5, 4])] })).toBe(expected);
  });

  it('bars entry from each of several ways', async () => {
    const noEntry = turn(1, 5, 2, { restriction: 'no_entry' });
    noEntry.members.push({ type: 'way', ref: 4, role: 'from' });
    expect(await stepsLeft(crossroads([noEntry]))).toBe(6);
  });

  it('passes over a restriction whose members are missing, or that names two ways to come from', async () => {
    const viaWay = turn(1, 5, 2, { restriction: 'no_left_turn' }, 'way');
    const twoFrom = turn(1, 5, 2, { restriction: 'no_left_turn' });
    twoFrom.members.push({ type: 'way', ref: 4, role: 'from' });
    const broken = [
      turn(1, 5, 99, { restriction: 'only_right_turn' }),
      turn(1, 99, 2, { restriction: 'no_left_turn' }),
    ];
    expect(await stepsLeft(crossroads([viaWay, twoFrom, ...broken]))).toBe(2);
  });

  it('does not turn round where two ways merely meet end to end', async () => {
    const extract = crossroads([turn(1, 5, 3, { restriction: 'only_straight_on' })]);
    extract.nodes.push(node(6, 0, 3));
    extract.ways.push(way(6, [3, 6], { highway: 'primary' }));
    expect(await stepsLeft(extract)).toBe(8);
  });

  it('is not escaped through a way that the file lists twice', async () => {
    const extract = crossroads([turn(1, 5, 2, { restriction: 'no_left_turn' })]);
    expect(await stepsLeft({ ...extract, ways: [...extract.ways, ...extract.ways] })).toBe(4);
  });
});

describe('turn delays', () => {
  const street = (tags: string): Extract => ({
    nodes: [node(1, 0, 0), node(2, 1, 0, tagsIn(`highway=traffic_signals ${tags}`)), node(3, 2, 0)],
    ways: [way(1, [1, 2, 3])],
  });
  const waits = async (extract: Extract, options = {}) => {
    const roads = await readExtract(extract, options);
    return [roads.route(at(0, 0), at(2, 0)), roads.route(at(2, 0), at(0, 0))].map(({ properties }) =>
      Math.round(properties.duration - (2 * STEP * 3.6) / 30),
    );
  };

  it('hold up only those whom a signal faces', async () => {
    expect(await waits(street('crossing=no'))).toEqual([1, 1]);
    expect(await waits(street('traffic_signals:direction=backward'))).toEqual([0, 1]);
    expect(await waits(street('crossing=no'), { turnDelays: false })).toEqual([0, 0]);
  });

  it('are in the duration, but not in the cost of the shortest route or of a cost function', async () => {
    for (const options of [
      { prefer: 'shortest' },
      { cost: ({ distance }: { distance: number }) => distance },
    ] as const) {
      expect(await waits(street('crossing=no'), options)).toEqual([1, 1]);
      expect((await readExtract(street('crossing=no'), options)).route(at(0, 0), at(2, 0)).properties.cost).toBeCloseTo(
        2 * STEP,
        6,
      );
    }
  });

  it('are fixed in a saved network', async () => {
    const saved = (await readExtract(street('crossing=no'))).toBuffer();
    await expect(readRoads(saved, { turnDelays: false })).rejects.toMatchObject({ details: { option: 'turnDelays' } });
    expect((await readRoads(saved, { turnDelays: true })).isPrepared).toBe(true);
  });
});
