import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRoads } from 'wayfast/roads';
import { scaledRuns } from '../../support/grids.js';
import { type Extract, node, readExtract, toPbf, turn, way } from '../maps.js';
import { lengthOf, metres, naiveRouter } from '../oracle.js';

const NODES = 12;
const ON_THE_SPOT = { maxSnapDistance: 0.001 };
const index = fc.nat(1000);

/** Nodes stand on a circle at uneven angles, so that none lies on a segment between two others, or close to another. */
const extracts = fc
  .record({
    barriers: fc.array(fc.nat(NODES * 2), { maxLength: 2 }),
    signals: fc.array(fc.nat(NODES), { maxLength: 3 }),
    viaWays: fc.array(fc.tuple(index, index, index, fc.constantFrom('no_entry', 'no_entry', 'only_entry')), {
      minLength: 8,
      maxLength: 20,
    }),
    ways: fc.array(
      fc.record({
        nodes: fc.array(fc.nat(NODES), { minLength: 2, maxLength: 4 }),
        maxspeed: fc.constantFrom('10', '30', '100'),
        access: fc.constantFrom({}, {}, {}, {}, { access: 'destination' }),
        oneway: fc.constantFrom({}, {}, {}, { oneway: 'yes' }, { oneway: '-1' }),
      }),
      { minLength: 3, maxLength: 12, size: 'max' },
    ),
    turns: fc.array(fc.tuple(index, index, index, fc.constantFrom('no_entry', 'no_exit', 'only_entry')), {
      minLength: 6,
      maxLength: 24,
      size: 'max',
    }),
  })
  .map(({ barriers, signals, turns, viaWays, ...drawn }): Extract => {
    // The node with id NODES is named by ways but missing from the file.
    const nodes = Array.from({ length: NODES }, (_, id) => {
      const [x, y] = [Math.cos, Math.sin].map((wave) => Math.round(5e4 * wave(id * 2.4 + id * id * 0.001)) / 1e4);
      const signal = signals.includes(id) ? { highway: 'traffic_signals' } : {};
      return node(id, 9000 + x, 47000 + y, barriers.includes(id) ? { barrier: 'bollard' } : signal);
    });
    const ways = drawn.ways.map(({ nodes, maxspeed, oneway, access }, id) =>
      way(id, nodes, { maxspeed, ...oneway, ...access }),
    );
    ways.push(way(ways.length, [0, 1], { maxspeed: '50' }));
    const relations = turns.map(([fromIndex, viaIndex, toIndex, restriction]) => {
      const from = ways[fromIndex % ways.length];
      const via = from.nodes[viaIndex % from.nodes.length];
      const meeting = ways.filter(({ nodes }) => nodes.includes(via));
      return turn(from.id, via, meeting[toIndex % meeting.length].id, { restriction });
    });
    for (const [fromIndex, viaIndex, toIndex, restriction] of viaWays) {
      const via = ways[viaIndex % ways.length];
      const ends = [via.nodes[0], via.nodes[via.nodes.length - 1]];
      const [from, to] = [fromIndex, toIndex].map((pick, side) => {
        const meeting = ways.filter((other) => other !== via && other.nodes.includes(ends[(side + fromIndex) % 2]));
        return meeting[pick % meeting.length];
      });
      if (from && to) relations.push(turn(from.id, via.id, to.id, { restriction }, 'way'));
    }
    const rounded = nodes.map((n) => ({ ...n, lon: Number(n.lon.toFixed(7)), lat: Number(n.lat.toFixed(7)) }));
    return { nodes: rounded, ways, relations };
  });

const picks = fc.array(fc.tuple(index, fc.constantFrom(0, 0.23, 0.61, 0.87)), { minLength: 3, maxLength: 3 });

function expectCost(actual: number, expected: number) {
  if (expected === Infinity) expect(actual).toBe(Infinity);
  else expect(Math.abs(actual - expected)).toBeLessThan(1e-5);
}

const settings = fc.record({
  prefer: fc.constantFrom('fastest', 'fastest', 'shortest'),
  turnDelays: fc.boolean(),
  changes: fc.array(fc.tuple(index, fc.constantFrom(0, 0, 3, 200)), { maxLength: 2 }),
});

it('gives the costs of a naive search over every turn, however the network is searched, stored or changed', async () => {
  const seen = { found: 0, unreachable: 0, byTurns: 0, byViaWays: 0, byZones: 0, byChanges: 0, roundTheBlock: 0 };
  await fc.assert(
    fc.asyncProperty(extracts, picks, settings, async (extract, picked, { prefer, turnDelays, changes: drawn }) => {
      const { segments } = naiveRouter(extract, prefer);
      const speeds = new Map(drawn.map(([pick, speed]) => [segments[pick % segments.length].way.id, speed]));
      const changes = [...speeds].map(([way, speed]) => (speed === 0 ? { way, closed: true } : { way, speed }));
      const oracleWith = (other: Partial<Extract>) =>
        naiveRouter({ ...extract, ...other }, prefer, { turnDelays, speeds });
      const oracle = oracleWith({});
      const simpler = {
        byTurns: oracleWith({ relations: [] }),
        byViaWays: oracleWith({ relations: extract.relations?.filter(({ members }) => members[1].type === 'node') }),
        byZones: oracleWith({ ways: extract.ways.map((way) => ({ ...way, tags: { ...way.tags, access: 'yes' } })) }),
        byChanges: naiveRouter(extract, prefer, { turnDelays }),
      };
      const onRoads = [...picked, [picked[0][0], 0.42]].map(([segment, share]) => ({
        ...oracle.segments[segment % oracle.segments.length],
        share,
      }));
      const positions = onRoads.map(oracle.locate);
      const original = await readRoads(toPbf(extract, { compress: false }), { prefer, turnDelays });
      const [plain, prepared] = [original, original.prepare()].map((roads) =>
        changes.length > 0 ? roads.withChanges(changes) : roads,
      );
      const loaded = await readRoads(prepared.toBuffer());
      const matrices = [plain, loaded].flatMap((roads) => [
        roads.matrix(positions, positions, ON_THE_SPOT),
        roads.table(positions, positions, ON_THE_SPOT)[prefer === 'fastest' ? 'durations' : 'distances'],
      ]);
      for (const [i, from] of positions.entries()) {
        for (const [j, to] of positions.entries()) {
          const expected = oracle.cost(onRoads[i], onRoads[j]);
          for (const matrix of matrices) expectCost(matrix[i][j], expected);
          const routes = [
            ...[plain, prepared, loaded].map((roads) => roads.route(from, to, ON_THE_SPOT)),
            ...(['astar', 'dijkstra', 'bidirectional'] as const).map((algorithm) =>
              plain.route(from, to, { ...ON_THE_SPOT, algorithm }),
            ),
          ];
          for (const { properties, geometry } of routes) {
            expectCost(properties.cost, expected);
            expectCost(prefer === 'fastest' ? properties.duration : properties.distance, expected);
            if (!geometry) continue;
            const { coordinates } = geometry;
            expect(metres(coordinates[0], from) + metres(coordinates[coordinates.length - 1], to)).toBeLessThan(0.001);
            expect(Math.abs(lengthOf(coordinates) - properties.distance)).toBeLessThan(0.1);
          }
          seen[expected < Infinity ? 'found' : 'unreachable'] += 1;
          for (const [cause, other] of Object.entries(simpler)) {
            if (Math.abs(expected - other.cost(onRoads[i], onRoads[j])) > 1e-3)
              seen[cause as keyof typeof simpler] += 1;
          }
          if (
            i + j === 3 &&
            i * j === 0 &&
            expected < Infinity &&
            routes[0].properties.distance > metres(from, to) + 1
          ) {
            seen.roundTheBlock += 1;
          }
        }
      }
    }),
    { seed: 6, numRuns: scaledRuns(400) },
  );
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(30);
});

it('snaps to the point that a scan of every segment finds', async () => {
  const offset = fc.integer({ min: -9000, max: 9000 }).map((steps) => steps / 1e6);
  await fc.assert(
    fc.asyncProperty(extracts, offset, offset, async (extract, east, north) => {
      const { segments, locate } = naiveRouter(extract, 'shortest');
      const position = [9 + east, 47 + north];
      const distances = segments.map((segment) => {
        const distanceAt = (share: number) => metres(position, locate({ ...segment, share }));
        let [low, high] = [0, 1];
        while (high - low > 1e-7) {
          const third = (high - low) / 3;
          if (distanceAt(low + third) < distanceAt(high - third)) high -= third;
          else low += third;
        }
        return distanceAt(low);
      });
      const { snapDistances } = (await readExtract(extract)).route(position, position).properties;
      expect(Math.abs((snapDistances as number[])[0] - Math.min(...distances))).toBeLessThan(0.1);
    }),
    { seed: 6, numRuns: scaledRuns(150) },
  );
});

it('fills a matrix with the costs of its routes, also where ends move off islands', async () => {
  await fc.assert(
    fc.asyncProperty(extracts, async (extract) => {
      const roads = await readExtract(extract);
      const positions = extract.nodes.slice(0, 6).map(({ lon, lat }) => [lon + 1e-4, lat]);
      const matrix = roads.prepare().matrix(positions, positions.slice(1));
      for (const [i, from] of positions.entries()) {
        for (const [j, to] of positions.slice(1).entries())
          expectCost(matrix[i][j], roads.route(from, to).properties.cost);
      }
    }),
    { seed: 6, numRuns: scaledRuns(100) },
  );
});
