import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { type RoadOptions, readRoads } from 'wayfast/roads';
import { refusal } from './maps.js';

interface Case extends Pick<RoadOptions, 'profile' | 'prefer'> {
  kind: string;
  file: string;
  from: number[];
  to: number[];
  expect: { distance: number; refused?: string };
}

const read = (name: string) => readFileSync(new URL(`../fixtures/roads/${name}`, import.meta.url));
const cases: Case[] = JSON.parse(read('cases.json').toString());

it.each(cases)('$kind', async ({ file, profile, prefer, from, to, expect: { distance, refused } }) => {
  const reading = readRoads(read(file), { profile, prefer });
  if (refused) return expect(reading).rejects.toMatchObject(refusal('invalid-file', new RegExp(refused)));
  const plain = await reading;
  for (const roads of [plain, await readRoads(plain.toBuffer())]) {
    const { properties } = roads.route(from, to);
    expect(Math.abs(properties.distance - distance)).toBeLessThan(2);
    expect(properties.cost).toBeCloseTo(prefer === 'shortest' ? properties.distance : properties.duration, 6);
    expect(roads.matrix([from], [to])[0][0]).toBeCloseTo(properties.cost, 6);
  }
});

it.each(['lines.geojsonl', 'records.geojsons', 'fenced.md'])('reads %s with any line ending', async (file) => {
  const linesIn = async (ending: string) => [
    ...(await readRoads(read(file).toString().replaceAll('\n', ending))).lines(),
  ];
  for (const ending of ['\r\n', '\r']) expect(await linesIn(ending)).toEqual(await linesIn('\n'));
});
