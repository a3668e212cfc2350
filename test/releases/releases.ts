import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/project.js';

const fixtures = join(root, 'test/fixtures');

/** Each release's folder of saved files. A new folder is tested as soon as it is there. */
export const RELEASES = readdirSync(fixtures)
  .filter((name) => name.startsWith('release-'))
  .map((name) => ({ name, folder: join(fixtures, name) }));
