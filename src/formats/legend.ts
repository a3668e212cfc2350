/** What the user says that a map's values mean, through the options `walls`, `open` and `tileCosts`. */
import { printable } from '../core/errors.js';
import { isChosen, named } from './options.js';
import type { Source } from './source.js';
import type { ReadMapOptions } from './types.js';
import { listOf } from './wording.js';

/** A value's number (NaN for none) and its name, if it has one. */
type Test = (value: number, name: string | undefined) => boolean;

interface Entry {
  readonly text: string;
  readonly matches: Test;
  readonly cost: number;
  isUsed: boolean;
}

export function valueOptions(options?: ReadMapOptions): string {
  return `${named('walls', options)} or ${named('open', options)}, and price them with ${named('tileCosts', options)}`;
}

export function namesValues(options: ReadMapOptions): boolean {
  return isChosen(options, 'walls') || isChosen(options, 'open') || isChosen(options, 'tileCosts');
}

export class Legend {
  /** Whether the user has said what the walls are, so that the format's own idea of them does not apply. */
  readonly decidesWalls: boolean;
  /** Whether every value that is not named is a wall. */
  readonly listsOpen: boolean;
  private readonly entries: Entry[];

  constructor(private readonly source: Source) {
    const { walls = [], open = [], tileCosts = {} } = source.options;
    this.listsOpen = open.length > 0;
    this.decidesWalls = this.listsOpen || walls.length > 0;
    this.entries = [
      ...walls.map((value) => entryOf(value, Infinity)),
      ...Object.entries(tileCosts).map(([value, cost]) => entryOf(value, cost)),
      ...open.map((value) => entryOf(value, Number.NaN)),
    ];
  }

  /** `Infinity` for a wall, NaN for a value said only to be open, and undefined for one that the user left alone. */
  costOf(value: number, name?: string): number | undefined {
    const entry = this.entryFor(value, name);
    if (entry) entry.isUsed = true;
    return entry?.cost ?? (this.listsOpen ? Infinity : undefined);
  }

  mentions(value: number, name?: string): boolean {
    return this.entryFor(value, name) !== undefined;
  }

  /** Once the map is read: says what was chosen, and which choices matched nothing, which may be a typing mistake. */
  addNotes(): void {
    const list = (entries: Entry[]): string => listOf(entries, (entry) => printable(entry.text));
    const walls = this.entries.filter((entry) => entry.cost === Infinity);
    const withCost = this.entries.filter((entry) => entry.cost < Infinity);
    const parts = [
      walls.length > 0 && `${list(walls)} for walls`,
      withCost.length > 0 && listOf(withCost, (entry) => `${printable(entry.text)} costing ${entry.cost}`),
      this.listsOpen && `walls for all but ${list(this.entries.filter((entry) => entry.cost !== Infinity))}`,
    ].filter(Boolean);
    if (parts.length > 0) this.source.notes.push(`Read as asked, with ${parts.join('; ')}.`);
    const unused = this.entries.filter(
      (entry) => !this.entries.some((twin) => twin.isUsed && twin.text === entry.text),
    );
    if (unused.length > 0) this.source.notes.push(`No cell of the map holds ${list(unused)}.`);
  }

  private entryFor(value: number, name: string | undefined): Entry | undefined {
    return this.entries.find((entry) => entry.matches(value, name));
  }
}

function entryOf(given: number | string, cost: number): Entry {
  const text = String(given).trim();
  const lower = text.toLowerCase();
  const [least, most] = /^(\d+)-(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  const number = text === '' ? Number.NaN : Number(text);
  const matches: Test = (value, name) =>
    least === undefined ? value === number || name?.toLowerCase() === lower : value >= least && value <= most;
  return { text, matches, cost, isUsed: false };
}
