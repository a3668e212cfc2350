/**
 * Checks that nothing released is gone, and that `api/` reports what each entry point exports. With `--update`
 * (`npm run api`), it rewrites the reports, but a removal still fails.
 */
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildLibrary, install, root } from './steps.js';

install();
buildLibrary();

const { findRemovals } = await import('./released/surface.js');
const removals = await findRemovals();
if (removals.length > 0) {
  console.log(removals.join('\n'));
  console.error('Whatever was released must keep working. Put it back.');
  process.exit(1);
}

const { CompilerState, Extractor, ExtractorConfig } = await import('@microsoft/api-extractor');

const update = process.argv.includes('--update');
const packageJsonFullPath = join(root, 'package.json');
const { name, exports } = JSON.parse(readFileSync(packageJsonFullPath, 'utf8'));
const configs = Object.entries(exports)
  .filter(([, file]) => file.endsWith('.js'))
  .map(([subpath, file]) => configFor(subpath.replace('.', name).replaceAll('/', '-'), file.replace(/js$/, 'd.ts')));
const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
});

mkdirSync(join(root, 'api'), { recursive: true });
for (const config of configs) {
  const { succeeded } = Extractor.invoke(config, { localBuild: update, compilerState, messageCallback: hush });
  if (!succeeded) process.exitCode = 1;
}
if (process.exitCode && !update) console.error('If the change to the API is meant, run npm run api and commit api/.');

function configFor(reportFileName, declarations) {
  const compilerOptions = { module: 'nodenext', target: 'es2023', types: ['node'], strict: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath,
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: join(root, declarations),
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: join(root, 'api'),
        reportTempFolder: join(root, '.cache/api'),
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
    },
  });
}

function hush(message) {
  if (message.logLevel === 'info') message.handled = true;
}
