/** Compiles `src` into `dist` as `tsc` would, and then makes changes that the source would read worse for. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../steps.js';
import { kernelNames } from './kernel-names.js';
import { localImports } from './local-imports.js';
import { orderModules } from './module-order.js';
import { numbersInPlace } from './numbers-in-place.js';
import { shortNames } from './short-names.js';

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
const everyFile = { incremental: false, tsBuildInfoFile: undefined };
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root, everyFile);
const program = ts.createProgram(fileNames, { ...options, ...everyFile });
const faults = ts.getPreEmitDiagnostics(program);
if (faults.length > 0) {
  console.error(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
  process.exit(1);
}
const reports = readdirSync(join(root, 'api')).filter((name) => name.endsWith('.md'));
const api = reports.map((name) => readFileSync(join(root, 'api', name), 'utf8')).join('');
program.emit(undefined, undefined, undefined, false, {
  after: [kernelNames(program), numbersInPlace(program), localImports, shortNames(program, api)],
});
orderModules(options.outDir);
