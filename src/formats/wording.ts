/** Lists and counts for messages. */
import { describe } from '../core/errors.js';

const LONGEST_LIST = 20;

/** Users' values for a message. */
export function listOf<Value>(values: Iterable<Value>, show: (value: Value) => string = describe): string {
  const all = [...values];
  const shown = all.slice(0, LONGEST_LIST).map((value) => show(value));
  return shown.join(', ') + (all.length > LONGEST_LIST ? ` and ${all.length - LONGEST_LIST} more` : '');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const ROLES = { '#': 'a wall', '.': 'floor', S: 'the start', G: 'a goal' };

/** From cells and the usual character for each, as in `"X" as a wall; "A" as the start`. */
export function meaningsInWords(meanings: readonly (readonly [cell: string, usual: string])[]): string {
  const parts = Object.entries(ROLES).flatMap(([usual, role]) => {
    const cells = meanings.flatMap(([cell, meaning]) => (meaning === usual ? cell : []));
    return cells.length > 0 ? `${listOf(cells)} as ${role}` : [];
  });
  return parts.join('; ');
}
