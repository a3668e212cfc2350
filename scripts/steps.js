/**
 * Installing and building, each done only when its inputs have changed. Nothing here imports a package, since it runs
 * before any is installed, and nothing writes to standard output, which belongs to the command that follows.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Where the user typed the command: npm moves to the package's folder before it runs a script. */
export const userFolder = process.env.INIT_CWD ?? process.cwd();

const STANDARD_ERROR = 2;
const QUIET = { cwd: root, stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR] };

/** Installs the locked packages of the project, or of a subfolder, unless they are all there. */
export function install(subfolder = '.') {
  const folder = join(root, subfolder);
  if (isInstalled(folder)) return;
  console.error(`Installing the packages of ${folder}`);
  // The settings of an outer npm call (--global, --dry-run, --omit=dev) reach this one through the environment.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run --loglevel=error';
  stopOnFailure(spawnSync(`npm ci ${flags}`, { ...QUIET, cwd: folder, shell: true }));
}

/** Compiles the kernel, and then `src` into an empty `dist`. */
export function buildLibrary() {
  whenChanged('library', ['src', 'scripts/compile', 'tsconfig.json', 'package-lock.json'], () => {
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    runNode(['scripts/compile/kernel.js'], QUIET);
    runNode(['scripts/compile/library.js'], QUIET);
    chmodSync(join(root, 'dist/cli/main.js'), 0o755);
  });
}

/** Bundles the playground into `dist/playground`. */
export function buildPlayground() {
  whenChanged('playground', ['playground'], () => {
    const env = { ...process.env, NODE_ENV: 'production' };
    runNode(['node_modules/vite/bin/vite.js', 'build', 'playground', '--logLevel', 'warn'], { ...QUIET, env });
  });
}

/** Runs Node, and exits as it did if it fails. */
export function runNode(args, options) {
  stopOnFailure(spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', ...options }));
}

function stopOnFailure({ error, status }) {
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled(folder) {
  const { packages } = readJson(join(folder, 'package-lock.json'));
  return Object.entries(packages).every(([path, { version, optional }]) => {
    if (path === '' || optional) return true;
    const manifest = join(folder, path, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** The stamps live in `dist`, so a new library build, which empties it, also makes the playground stale. */
function whenChanged(name, inputs, build) {
  const stamp = join(root, 'dist/.stamps', name);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digestOf(inputs)) return;
  console.error(`Building the ${name}`);
  build();
  mkdirSync(join(stamp, '..'), { recursive: true });
  // Taken again, since the library's build writes the kernel into its own inputs.
  writeFileSync(stamp, digestOf(inputs));
}

function digestOf(inputs) {
  const hash = createHash('sha256');
  const add = (path) => {
    const absolute = join(root, path);
    if (statSync(absolute).isFile()) hash.update(path).update(readFileSync(absolute));
    else for (const name of readdirSync(absolute).sort()) add(join(path, name));
  };
  for (const input of inputs) add(input);
  return hash.digest('hex');
}
