/** `npm run check`: every check but the tests. All of them run, so that one failure hides no other. */
import './build.js';
import { spawnSync } from 'node:child_process';
import { root } from './steps.js';

const CHECKS = [
  'biome ci --error-on-warnings',
  'tsc --noEmit',
  'tsc --noEmit -p playground',
  'depcruise src playground examples',
  'publint --strict',
  'attw --pack . --profile esm-only --format ascii',
  'node scripts/api.js',
  'typedoc --emit none',
];

const failed = CHECKS.filter((command) => {
  console.log(`\n$ ${command}`);
  return spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status !== 0;
});

console.log(failed.length === 0 ? '\nEvery check passed.' : `\nFailed:\n${failed.join('\n')}`);
process.exitCode = failed.length === 0 ? 0 : 1;
