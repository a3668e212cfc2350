/** Reports bad input. The library's messages name options, so the flag to type is added from the error's details. */
import type { Command } from 'commander';
import type { WayfastError } from '../../index.js';
import { FlagError, flagFor } from '../flags.js';
import { note } from './output.js';

/** `command` is the one that was running, if any. A flag that it lacks is never suggested. */
export function reportError(error: WayfastError, command: Command | undefined): void {
  const { message, details } = error;
  note(`wayfast: ${message}`);
  const { option, choices = [] } = details;
  // No --format helps with a file that is no map at all.
  if (option === undefined || error instanceof FlagError || (option === 'format' && choices.length === 0)) return;
  const flag = flagFor(option);
  if (!command?.options.some(({ long }) => long === flag)) return;
  if (choices.length > 0) noteChoices(flag, choices);
  else note(`The flag for this is ${flag}.`);
}

/** Lists every choice in full, where a message may have shortened the list or a long name. */
export function noteChoices(flag: string, choices: readonly string[]): void {
  note(`Choices for ${flag}: ${choices.map((name) => JSON.stringify(name)).join(', ')}`);
}
