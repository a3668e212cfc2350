/** Works out what the characters of a text map mean when they are not the usual ones, and rewrites it in those. */
import { describe } from '../../core/errors.js';
import { named, wantsEnd } from '../options.js';
import type { Source } from '../source.js';
import { listOf } from '../wording.js';

/** A run of one character that is not `#`, `.`, a space, a cost, a mark, or part of the character before it. */
const UNUSUAL_RUN = /([^#. 1-9segSEG\p{Cc}\p{Zs}\p{M}\p{Cf}\p{Emoji_Modifier}])\1{0,999}/gu;
const INNER_SPACE = /\S\p{Zs}+\S/u;
const MOST_CHARACTERS = 1000;

const DOTS = '·∙⋅・․．';
/** Floor, in a map that draws no other. */
const LIGHT = '⬜□▢◻◽▫☐○◯◦⚪░•＿_-oO0F';
/** Walls beyond doubt, beside which one other character must be the floor. */
const SOLID = '⬛■◼◾▪█▓🧱●⚫＃';
/** Walls, in a map that draws no other. */
const ASCII_WALLS = 'Xx%@*+=WwH';
/** Ends, when they stand once in a map that does not mark that end with S, E or G. */
const STARTS = 'AaPp@Ｓ';
const GOALS = 'BbFfTtDd$*ＧＥ';

/** From a character to the usual one with its meaning. */
type Meanings = Map<string, string>;

export function inUsualCharacters(source: Source, text: string): string {
  const counts = unusualIn(text);
  const meanings = chosenMeanings(source, text);
  if (counts.size === 0 && meanings.size === 0) return text;
  const isChosen = meanings.size > 0;
  const left = (): string[] => [...counts.keys()].filter((character) => !meanings.has(character));
  const give = (characters: string[], meaning: string): void => {
    for (const character of characters) meanings.set(character, meaning);
  };
  const once = (candidates: string): string[] =>
    left()
      .filter((character) => counts.get(character) === 1 && candidates.includes(character))
      .slice(0, 1);

  if (isPacMan(text, counts)) {
    give(['P'], 'S');
    give(['%'], '#');
    give(['.'], 'G');
    // Ghosts and capsules stand on the floor.
    give([...new Set(text.match(/[Go1-4]/g))], '.');
  }
  const keepsWalls = source.options.format !== undefined && !left().some(isAscii);
  if (!keepsWalls) {
    if (!/s/i.test(text)) give(once(STARTS), 'S');
    if (!/[eg]/i.test(text) && meanings.get('.') !== 'G') give(once(text.includes('#') ? `${GOALS}Xx` : GOALS), 'G');
  }
  if (isChosen) give(left(), source.options.open?.length ? '#' : '.');
  else if (!keepsWalls) give(floorAmong(source, text, left()), '.');
  const hasWalls = text.includes('#') || [...meanings.values()].includes('#');
  const drawn = left().filter(isAscii);
  const [only] = drawn;
  const isWallLetter = drawn.length === 1 && ASCII_WALLS.includes(only) && (counts.get(only) !== 1 || /x/i.test(only));
  if (!hasWalls && isWallLetter) give(drawn, '#');

  const others = left().filter((character) => !isAscii(character));
  noteMeanings(source, new Map([...meanings, ...others.map((character) => [character, '#'] as const)]));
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

function floorAmong(source: Source, text: string, characters: readonly string[]): string[] {
  const dots = characters.filter((character) => DOTS.includes(character));
  const rest = characters.filter((character) => !DOTS.includes(character));
  const hasHashes = text.includes('#');
  // Dots round a floor of spaces are its walls.
  if (INNER_SPACE.test(text)) return hasHashes || rest.length > 0 ? dots : [];
  if (dots.length > 0 || /[.1-9]/.test(text)) return dots;
  const light = rest.filter((character) => LIGHT.includes(character));
  const isOnlyWall = rest.length === 1 && !hasHashes && /^\p{Zs}/mu.test(text);
  if (light.length === 1 && !isOnlyWall) return light;
  const unknown = rest.filter((character) => !SOLID.includes(character) && !ASCII_WALLS.includes(character));
  if (unknown.length === 0 || unknown.some(isAscii) || (rest.length === 1 && !hasHashes)) return [];
  if (unknown.length === 1) return unknown;
  const problem = `this map is drawn with ${listOf(rest)}, and any of them may be the floor or a wall.`;
  const fix = `Name the walls with ${named('walls')}, or the floor with ${named('open')}.`;
  throw source.ambiguity(`${problem} ${fix}`, { option: 'walls', choices: rest });
}

function noteMeanings(source: Source, meanings: Meanings): void {
  const { options } = source;
  const roles = [
    ['#', 'a wall'],
    ['.', 'floor'],
    ...(wantsEnd(options, 'start') ? [['S', 'the start']] : []),
    ...(wantsEnd(options, 'goal') ? [['G', 'a goal']] : []),
  ];
  const parts = roles.flatMap(([meaning, role]) => {
    const characters = [...meanings.keys()].filter((character) => meanings.get(character) === meaning);
    return characters.length > 0 ? `${listOf(characters, describe)} as ${role}` : [];
  });
  if (parts.length === 0) return;
  const choice = `To choose, use ${named('walls', options)} or ${named('open', options)}.`;
  source.notes.push(`Read ${parts.join('; ')}. ${choice}`);
}
