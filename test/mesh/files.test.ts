import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { findPath, Grid, loadPrepared, prepare } from 'wayfast';
import { NavMesh, readMesh, readObj } from 'wayfast/mesh';
import { readSaved, writeSaved } from '../../src/prepared/saved-file.js';
import { box } from './oracle.js';
import { at, errorOf } from './support.js';

/** A square of two triangles. `link` is what each gives as its neighbour across the diagonal. */
const version3 = (link) => `mesh\n3\n4 2\n0 0\n4 0\n4 4\n0 4\n1 3 1 2 3 ${link * 2} 0 0\n1 3 1 3 4 0 ${link} 0\n`;

describe('.mesh files', () => {
  it('keep a wall between two walkable faces', () => {
    const statusOf = (input) => findPath(readMesh(input), at(3, 1), at(1, 3)).status;
    expect([version3(1), gzipSync(version3(1)), version3(-1)].map(statusOf)).toEqual(['found', 'found', 'unreachable']);
  });

  it('take a radius', () => {
    expect(readMesh(version3(1), { radius: 1 }).nearest(at(0, 0))).toEqual(at(1, 1));
  });

  it.each([
    [2, 'mesh\n3', 'mesh\n4'],
    [5, '4 0', '4 zero'],
    [8, '1 2 3', '1 2 5'],
    [8, '1 3 1 3 4 0 1 0', ''],
    [9, '4 0 1 0', '4 0 1 0 7'],
  ])('name line %d when %j becomes %j', (line, good, bad) => {
    const { code, details } = errorOf(() => readMesh(version3(1).replace(good, bad), { name: 'a.mesh' }));
    expect({ code, ...details }).toMatchObject({ code: 'invalid-file', file: 'a.mesh', line });
  });
});

describe('.obj files', () => {
  const VERTICES = 'v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0 # the last\nvn 0 1 0\n';

  it('may have quads, normals and indexes from the end', () => {
    expect([...readObj(`${VERTICES}f 1/1/1 2//1 -2 -1`).indices]).toEqual([0, 1, 2, 0, 2, 3]);
  });

  it.each(['f 1 2 5', 'f 1 2', 'f 0 1 2', 'v 1 2 x'])('name the line of %j', (text) => {
    expect(errorOf(() => readObj(VERTICES + text)).details.line).toBe(6);
  });
});

describe('Tiled maps', () => {
  const TILED = `<map width="4" height="4" tilewidth="10" tileheight="10">
    <layer name="Collision"><data encoding="csv">0,0,0,1, 0,0,0,0, 0,0,0,0, 0,0,0,0</data></layer>
    <objectgroup name="Collision">
      <object x="12" y="0"><polygon points="0,0 6,0 3,13"/></object>
      <object x="0" y="30"><polyline points="0,0 25,0"/></object>
    </objectgroup>
    <objectgroup name="Ponds"><object x="20" y="10" width="10" height="10"><ellipse/></object></objectgroup>
  </map>`;

  it('keep the true shapes of objects, in pixels', () => {
    const mesh = readMesh(TILED);
    expect(findPath(mesh, at(5, 5), at(25, 5)).path).toEqual([at(5, 5), at(15, 13), at(25, 5)]);
    expect(findPath(mesh, at(5, 25), at(5, 35)).path).toEqual([at(5, 25), at(25, 30), at(5, 35)]);
    expect([at(35, 5), at(25, 15)].map((point) => mesh.contains(point))).toEqual([false, true]);
  });

  it('take layers and a radius', () => {
    const mesh = readMesh(TILED, { layers: ['ponds'], radius: 1 });
    expect([at(35, 5), at(19.5, 15), at(20, 10)].map((point) => mesh.contains(point))).toEqual([true, false, true]);
  });
});

describe('saved meshes', () => {
  const mesh = NavMesh.fromPolygons({ walkable: [box(0, 0, 9, 9)], obstacles: [box(2, 2, 3, 3)] }, { radius: 0.5 });
  const crate = mesh.addObstacle(box(6, 6, 7, 7));

  it('keep their radius and obstacles', () => {
    const loaded = readMesh(mesh.toBuffer());
    expect(loaded.contains(at(5.7, 6.5))).toBe(false);
    expect(loaded.removeObstacle(crate)).toBe(true);
    expect(loaded.addObstacle(box(6, 1, 7, 2))).not.toBe(crate);
    expect([loaded.contains(at(5.7, 6.5)), loaded.contains(at(5.7, 1.5))]).toEqual([true, false]);
  });

  it('are told from other prepared files', () => {
    expect(errorOf(() => loadPrepared(mesh.toBuffer())).message).toContain('readMesh');
    expect(errorOf(() => readMesh(prepare(new Grid(2, 2)).toBuffer())).code).toBe('invalid-file');
    expect(errorOf(() => readMesh(mesh.toBuffer(), { radius: 1 })).details.option).toBe('radius');
  });

  it.each(['mesh', 'mesh.starts', 'mesh.xs', 'mesh.twins'])(
    'are refused with a wrong %s and a right checksum',
    (name) => {
      const sections = Object.fromEntries(readSaved(mesh.toBuffer()).sections);
      sections[name][1] = 2 ** 30 + 0.5;
      expect(errorOf(() => readMesh(writeSaved('mesh', sections))).code).toBe('invalid-file');
    },
  );
});
