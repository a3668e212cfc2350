import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { WayfastError } from '../index.js';
import { guardOutputs } from './files/guard.js';
import { reportError } from './terminal/errors.js';
import { note } from './terminal/output.js';

const BAD_INPUT = 2;

/** Command lines, each with what it does. */
type Examples = Readonly<Record<string, string>>;

const EXAMPLES: Examples = {
  'wayfast solve': 'solve a built-in example',
  'wayfast solve level.txt --out level.png': 'solve a map and draw it',
  'wayfast generate | wayfast solve -': 'make a maze and solve it',
  'wayfast solve --help': 'see what a command can do',
};

/** Each is loaded only when it is needed, so that one command's dependencies do not slow the others' start. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command(): Command; EXAMPLES: Examples }>>> = {
  solve: () => import('./commands/solve.js'),
  compare: () => import('./commands/compare.js'),
  generate: () => import('./commands/generate.js'),
  route: () => import('./commands/route.js'),
  trip: () => import('./commands/trip.js'),
  table: () => import('./commands/table.js'),
  isochrones: () => import('./commands/isochrones.js'),
  serve: () => import('./commands/serve.js'),
  batch: () => import('./commands/batch.js'),
  puzzle: () => import('./commands/puzzle.js'),
  scen: () => import('./commands/scen.js'),
  prepare: () => import('./commands/prepare.js'),
  play: () => import('./commands/play.js'),
};

/** Runs a command line, and leaves its status in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  let running: Command | undefined;
  try {
    const program = await createProgram(args[0]);
    program.hook('preAction', (_, command) => {
      running = command;
      guardOutputs(command.opts());
    });
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof WayfastError) reportError(error, running);
    else if (!(error instanceof CommanderError)) console.error('wayfast: this is a bug in Wayfast.', error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
  }
}

async function createProgram(wanted: string): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('wayfast')
    .description('Exact, fast pathfinding for tile maps, mazes, graphs and road networks.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: reportUsage })
    .addHelpText('after', listExamples(EXAMPLES))
    .addHelpText('after', '\nExit status: 0 the goal was reached, 1 it was not or a check failed, 2 bad input.');
  const loaders = Object.hasOwn(COMMANDS, wanted) ? [COMMANDS[wanted]] : Object.values(COMMANDS);
  for (const loaded of await Promise.all(loaders.map((load) => load()))) {
    const child = loaded.command().copyInheritedSettings(program).addHelpText('after', listExamples(loaded.EXAMPLES));
    program.addCommand(child.showHelpAfterError(`See wayfast ${child.name()} --help.`));
  }
  return program.showHelpAfterError('To solve a map, run wayfast solve FILE. See wayfast --help for the rest.');
}

function listExamples(examples: Examples): string {
  return ['\nExamples:', ...Object.entries(examples).map(([line, purpose]) => `  ${line}\n      ${purpose}`)].join(
    '\n',
  );
}

function reportUsage(message: string): void {
  const lines = message.replace(/^error:/, 'wayfast:').trimEnd();
  for (const line of lines.split('\n')) note(line);
}
