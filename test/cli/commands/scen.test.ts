import { describe, expect, it } from 'vitest';
import { scratch, wayfast } from '../run.js';

const MAP = 'type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n';

function scenario(...rows: string[]) {
  return ['version 1', ...rows.map((row) => `0 maps/elsewhere/tiny.map ${row}`)].join('\n');
}

describe('wayfast scen', () => {
  it('finds the map beside the file, and takes a length of 0 for no route or no move', async () => {
    const path = scratch({ 'tiny.map': MAP, 'a.scen': scenario('5 2 0 0 2 1 2.41', '5 2 0 0 4 0 0', '5 2 1 1 1 1 0') });
    expect(await wayfast(['scen', path('a.scen')])).toEqual({
      status: 0,
      stdout: expect.stringContaining('Matched all 3 lengths.'),
      stderr: expect.stringContaining('100%'),
    });
  });

  it('falls back on the map of its own name', async () => {
    const path = scratch({ 'a.map': MAP, 'a.map.scen': scenario('5 2 0 0 2 0 2') });
    expect((await wayfast(['scen', path('a.map.scen')])).status).toBe(0);
  });

  it('lists each mismatch, and exits 1', async () => {
    const path = scratch({ 'b.map': MAP });
    const stdin = scenario('5 2 0 0 2 0 2', '5 2 0 0 2 1 2.43', '5 2 0 0 4 0 4', '5 2 0 0 1 0 0');
    const { status, stdout } = await wayfast(['scen', '-', '--map', path('b.map')], { stdin });
    expect(status).toBe(1);
    expect(stdout).toMatch(/3 +\(0,0\) +\(2,1\) +2.43 +2.4142\n +4 .* 4 +no route\n +5 .* no route +1\n.*3 of 4/s);
  });

  it.each([
    [{}, '5 2 0 0 2 0 2', /line 2.*tiny.map.*--map/],
    [{ 'tiny.map': MAP }, '6 2 0 0 2 0 2', /line 2.*6 x 2.*5 x 2/],
    [{ 'tiny.map': MAP }, '5 2 0 0 5 0 2', /line 2.*\(5, ?0\).*off the map/],
  ])('refuses a row that does not fit its map', async (files, row, message) => {
    const path = scratch({ ...files, 'a.scen': scenario(row) });
    expect(await wayfast(['scen', path('a.scen')])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
