/** Works out what the characters of a text map mean when they are not the usual ones, and rewrites it in those. */
import { named, wantsEnd } from '../options.js';
import type { Source } from '../source.js';
import { listOf, meaningsInWords } from '../wording.js';
import { mayBe } from './characters.js';

/** A run of one character that is not `#`, `.`, a space, a cost, a mark, or part of the character before it. */
const UNUSUAL_RUN = /([^#. 1-9segSEG\p{Cc}\p{Zs}\p{M}\p{Cf}\p{Emoji_Modifier}])\1{0,999}/gu;
const INNER_SPACE = /\S\p{Zs}+\S/u;
const MOST_CHARACTERS = 1000;

/** From a character to the usual one with its meaning. */
type Meanings = Map<string, string>;

/** A map, and what is known of it so far. */
interface Drawing {
  readonly source: Source;
  readonly text: string;
  readonly counts: ReadonlyMap<string, number>;
  /** The unusual characters that have no meaning yet. */
  readonly left: readonly string[];
  /** The meanings that have been given. */
  readonly given: ReadonlySet<string>;
}

/** `chosen` is a map with `walls` or `open`. `literal` is one whose format is given, and that reads as it stands. */
type Kind = 'pac-man' | 'chosen' | 'literal' | 'free';
type Rule = readonly [meaning: string, kinds: readonly Kind[], charactersOf: (drawing: Drawing) => readonly string[]];

/** In order. Each rule gives its meaning to some of the characters that those above it left. */
const RULES: readonly Rule[] = [
  ['S', ['pac-man'], () => ['P']],
  ['#', ['pac-man'], () => ['%']],
  ['G', ['pac-man'], () => ['.']],
  // Ghosts and capsules stand on the floor.
  ['.', ['pac-man'], ({ text }) => text.match(/[Go1-4]/g) ?? []],
  ['S', ['free', 'chosen'], loneStart],
  ['G', ['free', 'chosen'], loneGoal],
  ['#', ['chosen'], ({ source, left }) => (source.options.open?.length ? left : [])],
  ['.', ['chosen'], ({ left }) => left],
  ['.', ['free'], dots],
  ['.', ['free'], onlyLight],
  ['.', ['free'], onlyUnknown],
  ['#', ['free'], wallLetter],
];

export function inUsualCharacters(source: Source, text: string): string {
  const counts = unusualIn(text);
  const meanings = chosenMeanings(source, text);
  const isChosen = meanings.size > 0;
  const { legend = new Map() } = source.says;
  for (const [character, meaning] of legend) if ([...character].length === 1) meanings.set(character, meaning);
  if (counts.size === 0 && meanings.size === 0) return text;
  const unknown = (): string[] => [...counts.keys()].filter((character) => !meanings.has(character));
  const isLiteral = source.options.format !== undefined && !unknown().some(isAscii);
  const kinds: Kind[] = [isChosen ? 'chosen' : isLiteral ? 'literal' : 'free'];
  if (!legend.has('.') && isPacMan(text, counts)) kinds.push('pac-man');
  for (const [meaning, ruleKinds, charactersOf] of RULES) {
    if (!ruleKinds.some((kind) => kinds.includes(kind))) continue;
    const drawing = { source, text, counts, left: unknown(), given: new Set(meanings.values()) };
    for (const character of charactersOf(drawing)) meanings.set(character, meaning);
  }
  const others = unknown().filter((character) => !isAscii(character));
  const inferred = [...meanings].filter(([character]) => !legend.has(character));
  noteMeanings(source, [...inferred, ...others.map((character) => [character, '#'] as const)]);
  if (meanings.size === 0) return text;
  const escaped = [...meanings.keys()].map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return text.replace(new RegExp(`[${escaped.join('')}]`, 'gu'), (character) => meanings.get(character) as string);
}

function isAscii(character: string): boolean {
  return character < '\x80';
}

function unusualIn(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  if (!/[^#. 1-9segSEG\r\n]/.test(text)) return counts;
  for (const [run, character] of text.matchAll(UNUSUAL_RUN)) {
    if (counts.set(character, (counts.get(character) ?? 0) + run.length / character.length).size > MOST_CHARACTERS)
      break;
  }
  return counts;
}

function chosenMeanings(source: Source, text: string): Meanings {
  const meanings: Meanings = new Map();
  for (const option of ['open', 'walls'] as const) {
    const value = source.options[option] ?? [];
    // An emoji may be typed with a selector after it.
    const characters = value.map((entry) => String(entry).replace(/\p{M}/gu, ''));
    const used = characters.filter((character) => [...character].length === 1 && text.includes(character));
    for (const character of used) meanings.set(character, option === 'open' ? '.' : '#');
    const unused = characters.filter((character) => !used.includes(character));
    if (unused.length > 0) source.notes.push(`No cell of the map holds ${listOf(unused)}. Each cell is one character.`);
    if (used.length > 0 || value.length === 0) continue;
    const problem = `the format text has no use for ${named(option)} here: it takes characters that the map holds.`;
    throw source.error(`${problem} Leave it out.`, { option, value }, 'unsupported-option');
  }
  return meanings;
}

/** In such a layout the floor is spaces, and the dots are food. */
function isPacMan(text: string, counts: ReadonlyMap<string, number>): boolean {
  return (
    counts.has('%') && counts.get('P') === 1 && !/[#SsEe]/.test(text) && text.includes('.') && INNER_SPACE.test(text)
  );
}

function loneStart({ text, left, counts, given }: Drawing): string[] {
  if (/s/i.test(text) || given.has('S')) return [];
  return left.filter((character) => counts.get(character) === 1 && mayBe(character, 'start')).slice(0, 1);
}

/** Among walls of `#`, an X marks the spot. */
function loneGoal({ text, left, counts, given }: Drawing): string[] {
  if (/[eg]/i.test(text) || given.has('G')) return [];
  const isGoal = (character: string): boolean =>
    mayBe(character, 'goal') || (/x/i.test(character) && text.includes('#'));
  return left.filter((character) => counts.get(character) === 1 && isGoal(character)).slice(0, 1);
}

/** Dots round a floor of spaces are its walls, if nothing else is. */
function dots({ text, left }: Drawing): string[] {
  const found = left.filter((character) => mayBe(character, 'dot'));
  return found.length === left.length && !text.includes('#') && INNER_SPACE.test(text) ? [] : found;
}

function hasFloor({ text, given }: Drawing): boolean {
  return given.has('.') || /[.1-9]/.test(text) || INNER_SPACE.test(text);
}

function onlyLight(drawing: Drawing): string[] {
  const { text, left } = drawing;
  const light = left.filter((character) => mayBe(character, 'light'));
  const isOnlyWall = left.length === 1 && !text.includes('#') && /^\p{Zs}/mu.test(text);
  return light.length === 1 && !isOnlyWall && !hasFloor(drawing) ? light : [];
}

/** Beside walls and no floor, one other character must be the floor. */
function onlyUnknown(drawing: Drawing): string[] {
  const { source, text, left } = drawing;
  const unknown = left.filter((character) => !mayBe(character, 'solid', 'wall'));
  if (unknown.some(isAscii) || (left.length === 1 && !text.includes('#')) || hasFloor(drawing)) return [];
  if (unknown.length < 2) return unknown;
  const problem = `this map is drawn with ${listOf(left)}, and any of them may be the floor or a wall.`;
  const fix = `Name the walls with ${named('walls')}, or the floor with ${named('open')}.`;
  throw source.ambiguity(`${problem} ${fix}`, { option: 'walls', choices: left });
}

/** One that stands once is more likely a mark, unless it is an X. */
function wallLetter({ text, left, counts, given }: Drawing): string[] {
  const [letter, rival] = left.filter(isAscii);
  if (!letter || rival || text.includes('#') || given.has('#')) return [];
  return mayBe(letter, 'wall') && (counts.get(letter) !== 1 || /x/i.test(letter)) ? [letter] : [];
}

function noteMeanings({ options, notes }: Source, meanings: readonly (readonly [string, string])[]): void {
  const isUsed = (usual: string): boolean =>
    !'SG'.includes(usual) || wantsEnd(options, usual === 'S' ? 'start' : 'goal');
  const words = meaningsInWords(meanings.filter(([, usual]) => isUsed(usual)));
  if (words) notes.push(`Read ${words}. To choose, use ${named('walls', options)} or ${named('open', options)}.`);
}
