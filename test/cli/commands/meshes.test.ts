import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedPath } from '../../support/shared-data.js';
import { scratch, wayfast } from '../run.js';

/** An L, whose inner corner is at (0, 0). */
const MESH = 'mesh\n3\n6 2\n0 0\n0 4\n-4 4\n-4 -4\n4 -4\n4 0\n1 4 1 2 3 4 2 0 0 0\n1 4 1 4 5 6 0 1 0 0\n';
const RAMP = 'v 0 0 0\nv 0 0 8\nv 8 2 8\nv 8 2 0\nf 1 2 3 4\n';
const ENDS = ['--from', '-3,4', '--to', '4,-3'];
const ROUND = ['--from', '-0.75,1', '--to', '4,-0.5'];

const answerOf = async (args: string[], options = {}) =>
  JSON.parse((await wayfast([...args, '--json'], options)).stdout);

describe('wayfast solve on a mesh', () => {
  it('lists the corners, and draws the mesh', async () => {
    const path = scratch({ 'l.mesh': MESH });
    const { status, stdout } = await wayfast(['solve', path('l.mesh'), ...ENDS, '--out', path('l.svg')]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/\(-3,4\) \(0,0\) \(4,-3\)\n.*Cost +10\n/s)]);
    expect(readFileSync(path('l.svg'), 'utf8')).toContain('#e8590c');
    expect((await wayfast(['solve', path('l.mesh'), ...ROUND, '--trace'])).stdout).toContain('OPEN');
    expect((await answerOf(['solve', '-', '--mesh', ...ENDS], { stdin: MESH })).cost).toBe(10);
  });

  it('bakes a level, or takes it as it is, and opens what prepare saved', async () => {
    const path = scratch({ 'ramp.obj': RAMP });
    const ends = ['--from', '0.2,0,4', '--to', '6,0,4'];
    expect((await answerOf(['solve', path('ramp.obj'), '--baked', ...ends])).path.at(-1)).toEqual({
      x: 6,
      y: 1.5,
      z: 4,
    });
    await wayfast(['prepare', path('ramp.obj'), '--radius', '0.5', '-o', path('ramp.wayfast')]);
    expect((await answerOf(['solve', path('ramp.wayfast'), ...ends])).reason).toBe('start-blocked');
    expect((await answerOf(['solve', path('ramp.wayfast'), '--from', '2,0,4', '--to', '6,0,4'])).cost).toBe(4);
  });

  it('knows a gzipped mesh by its content', async () => {
    expect((await answerOf(['solve', scratch({ 'l.gz': gzipSync(MESH) })('l.gz'), ...ENDS])).cost).toBe(10);
  });

  it('makes a mesh of a grid', async () => {
    const path = scratch({ 'a.txt': '.#.\n...\n' });
    expect((await answerOf(['solve', path('a.txt'), '--mesh', '--from', '1,0', '--to', '2,0'])).cost).toBe(3);
  });

  it.each([
    ['Give --to X,Y', ['--from', '0,0']],
    ['--from 1,2,3 is not a point', ['--from', '1,2,3', '--to', '0,0']],
    ['--count', [...ENDS, '--count', '2']],
    ['--slope', [...ENDS, '--slope', '20']],
    ['--wrap', [...ENDS, '--wrap', 'x']],
    ['turnCost', [...ENDS, '--turn-cost', '1']],
  ])('says %s', async (words, flags) => {
    const { status, stderr } = await wayfast(['solve', scratch({ 'l.mesh': MESH })('l.mesh'), ...flags]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });
});

describe('wayfast scen on a mesh', () => {
  it('checks each length', async () => {
    const rows = 'version 1\n0 l.mesh 8 8 -3 4 4 -3 10\n0 l.mesh 8 8 -3 4 4 -3.0 9.9\n';
    const path = scratch({ 'l.mesh': MESH, 'l.scen': rows });
    expect(await answerOf(['scen', path('l.scen')])).toMatchObject({ matched: 1, mismatches: [{ line: 3, cost: 10 }] });
  });

  it.skipIf(!hasSharedData)('matches the Iron Harvest scenario', async () => {
    expect((await answerOf(['scen', sharedPath('meshes/scene_mp_2p_01.mesh.scen')])).matched).toBe(2000);
  });
});
