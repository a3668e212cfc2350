import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readMap } from 'wayfast/formats';
import { errorOf, ldtk, ldtkLayer, TMX_TILESET, tmx, tmxLayer } from './support.js';

const CELLS = [0, 1, 0, 0, 2, 0];
const LONG_NAME = 'a layer with a "quoted" name that goes on for sixty letters.';
const LEVELS = Array.from({ length: 30 }, (_, index) => `Level_${index}`);

const detailsOf = (input, options) => errorOf(() => readMap(input, options)).details;
const project = (layerInstances, names) =>
  ldtk(
    LEVELS.map((identifier) => ({ identifier, layerInstances })),
    names,
  );

describe('the choices of a loaded map', () => {
  it('lists every level, layer and named value of an LDtk project, whatever was chosen', () => {
    const text = project([ldtkLayer(LONG_NAME, CELLS), ldtkLayer('Other', CELLS)], { [LONG_NAME]: ['rock', 'water'] });
    expect(readMap(text, { level: 'Level_29', layers: [LONG_NAME] }).choices).toStrictEqual({
      level: LEVELS,
      layers: [LONG_NAME, 'Other'],
      walls: ['rock', 'water'],
    });
  });

  it('lists the layers, groups and tile classes of a Tiled map', () => {
    const text = tmx(`${TMX_TILESET}<group name="All">${tmxLayer(LONG_NAME.replaceAll('"', '&quot;'), CELLS)}</group>`);
    expect(readMap(text).choices).toStrictEqual({ layers: [LONG_NAME, 'All'], walls: ['Mud'] });
  });

  it('is absent when the file offers nothing', () => {
    expect(readMap('S.#')).not.toHaveProperty('choices');
  });
});

describe('the details of an error', () => {
  it('list all the levels when the one asked for is missing', () => {
    expect(detailsOf(project([]), { name: 'a.ldtk', level: 'x' })).toStrictEqual({
      file: 'a.ldtk',
      option: 'level',
      value: 'x',
      choices: LEVELS,
    });
  });

  it('keep the levels and layers within reach while asking about values', () => {
    expect(detailsOf(project([ldtkLayer('Ground', CELLS)], { Ground: ['rock', null] }))).toStrictEqual({
      option: 'walls',
      choices: ['rock', '2'],
      offered: { level: LEVELS, layers: ['Ground'], walls: ['rock'] },
    });
  });

  it('give layer names whole', () => {
    const choices = [LONG_NAME.replaceAll('"', "'"), 'Other'];
    const files = [
      tmx(choices.map((name) => tmxLayer(name, CELLS)).join('')),
      project(choices.map((name) => ldtkLayer(name, CELLS))),
    ];
    for (const text of files) {
      expect(detailsOf(text)).toMatchObject({ option: 'layers', choices });
      expect(detailsOf(text, { layers: ['x'] })).toMatchObject({ option: 'layers', value: 'x', choices });
    }
  });

  it.each([
    ['../tiles.tsx', tmx('<tileset firstgid="1" source="../tiles.tsx"/>')],
    ['door.tx', tmx('<objectgroup><object template="door.tx"/></objectgroup>')],
    ['a/b.ldtkl', ldtk([{ identifier: 'b', externalRelPath: 'a/b.ldtkl' }])],
  ])('name the missing file %s', (file, text) => {
    expect(detailsOf(text, { name: 'map' })).toMatchObject({ file, option: 'readFile' });
  });

  it.each([
    ['<?xml version="1.0"?><osm/>', {}, { option: 'format', value: 'roads' }],
    ['{"type":"FeatureCollection","features":[]}', {}, { option: 'format', value: 'roads' }],
    ['1,2,5\n2,3,4\n3,1,9', {}, { option: 'format', choices: ['matrix', 'edges'] }],
    ['1;1;1;1\n1;1,500;1;1', {}, { line: 2, option: 'decimal', value: '1,500', choices: ['point', 'comma'] }],
    ['0,1,0,1\n0,7,0,1', {}, { line: 2, option: 'walls', value: '7' }],
    ['from,to,km,minutes\na,b,1,2', {}, { line: 1, option: 'costField', choices: ['km', 'minutes', 'none'] }],
    ['p sp 2 1\na 1 3 5', {}, { line: 2, value: '3' }],
    ['S.\n.?', {}, { line: 2, option: 'walls', value: '?' }],
    ['S.\n.E', { level: 'a' }, { option: 'level', value: 'a' }],
    [gzipSync('S.\n.E').subarray(0, -3), {}, {}],
  ])('give the facts of case %#', (input, options, facts) => {
    const file = 'odd\nname';
    expect(detailsOf(input, { name: file, ...options })).toStrictEqual({ file, ...facts });
  });
});
