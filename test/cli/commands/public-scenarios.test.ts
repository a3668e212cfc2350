import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedFiles, sharedPath } from '../../support/shared-data.js';
import { wayfast } from '../run.js';

describe.skipIf(!hasSharedData)('the public scenarios', { timeout: 600_000 }, () => {
  it.each(sharedFiles('movingai', /\.scen$/).filter((path) => !path.includes('anyangle')))(
    'matches %s',
    async (path) => {
      const rows = readFileSync(path, 'utf8').match(/^\d/gm)?.length;
      const { status, stdout } = await wayfast(['scen', path, '--json']);
      expect([status, JSON.parse(stdout)]).toMatchObject([0, { matched: rows, mismatches: [] }]);
    },
  );

  it('says why the any-angle lengths do not match', async () => {
    const { status, stderr } = await wayfast(['scen', sharedPath('movingai/extra/anyangle/AcrosstheCape.map.scen')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('any-angle')]);
  });
});
