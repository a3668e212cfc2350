/** Lists a built package's commands, their arguments and flags, and the choices of each. */
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** `words` are tried on each flag that checks its value by a function of its own, as `--algorithms` does. */
export async function commandSurface(mainFile, words) {
  const surface = new Map();
  function visit(path, command) {
    surface.set(path, new Set());
    for (const [place, argument] of command.registeredArguments.entries()) {
      surface.set(`${path} argument ${place + 1}`, new Set(argument.argChoices));
      if (!argument.required) surface.set(`${path} without argument ${place + 1}`, new Set());
    }
    for (const option of [...command.options, ...command.createHelp().visibleOptions(command)]) {
      for (const flag of [option.short, option.long].filter(Boolean)) {
        if (!option.required) surface.set(`${path} ${flag}`, new Set());
        if (option.required || option.optional) surface.set(`${path} ${flag} VALUE`, choicesOf(option, words));
      }
    }
    for (const child of command.commands) {
      for (const name of [child.name(), ...child.aliases()]) visit(`${path} ${name}`, child);
    }
  }
  const program = await programOf(mainFile);
  visit(`command ${program.name()}`, program);
  return surface;
}

function choicesOf({ argChoices, parseArg }, words) {
  function accepts(word) {
    try {
      parseArg?.(word);
      return true;
    } catch {
      return false;
    }
  }
  return new Set(argChoices ?? (accepts('no-such-word') ? [] : words.filter(accepts)));
}

/** The program is not exported. So start it with no arguments, and take it just before it would parse them. */
async function programOf(mainFile) {
  const { Command } = createRequire(mainFile)('commander');
  const { parseAsync } = Command.prototype;
  const { argv } = process;
  let program;
  Command.prototype.parseAsync = async function take() {
    program = this;
  };
  process.argv = argv.slice(0, 2);
  await import(pathToFileURL(mainFile));
  process.argv = argv;
  Command.prototype.parseAsync = parseAsync;
  return program;
}
