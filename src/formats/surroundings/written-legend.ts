/** A legend above, below or beside a map, such as `1 = wall`. It decides what the cells mean. */
import { namesValues } from '../legend.js';
import type { Source } from '../source.js';
import { mayBe } from '../text/characters.js';
import { isProse } from '../text/title.js';
import { meaningsInWords } from '../wording.js';
import { type Cut, END_LENGTH } from './lines.js';

/** The usual character for each meaning, and the words for it. */
const MEANINGS = [
  ['#', 'walls?|obstacles?|blocked|blocks?|barriers?|solid|occupied|impassable|(?:un|not |non-?)(?:walkable|passable)'],
  ['.', 'floor|free|open|empty|path|passage|corridor|walkable|passable|clear'],
  ['S', 'start|starting|source|entrance'],
  ['G', 'goal|end|exit|finish|target|destination'],
] as const;

const WORD = `(?<word>${MEANINGS.map(([, words]) => words).join('|')})\\b(?: (?:cell|tile|space|square|point|position)s?)?`;
const keyOf = (key: string): string => `['"\`]?(?<key>${key})\\uFE0F?['"\`]?`;
const KEY = keyOf(String.raw`-?\d{1,3}|\S`);
/** `Walls: 5` is a count. */
const KEY_AFTER_WORD = keyOf(String.raw`[01]|[^\s\d]`);
const WORD_START = String.raw`(?<=^|[\s,;("])`;
/** In `Level 1 is open`, the 1 begins no clause. */
const CLAUSE_START = String.raw`(?<=^\W{0,9}|[,;:("] *|\s\s|\b(?:and|where) )`;
const CLAUSE_END = String.raw`(?=\s*(?:$|[,;)"]|\s\s))`;
const MEANING = `(?:an? |the )?${WORD}`;

/** Only a sure form is believed alone: `# open` may be a comment, and `b - exit` an edge. */
const FORMS = [
  { isSure: true, pattern: `${WORD_START}${KEY} *= *${MEANING}` },
  { isSure: true, pattern: `${CLAUSE_START}${KEY} (?:means|is|are|represents|marks) ${MEANING}` },
  { isSure: true, pattern: `${WORD_START}${WORD} *[=:] *${KEY_AFTER_WORD}${CLAUSE_END}` },
  { isSure: false, pattern: `${CLAUSE_START}${KEY}(?: *(?:[:=]|-+>?|[–—→]) *| +for +| +)${MEANING}${CLAUSE_END}` },
  { isSure: false, pattern: `^${KEY}[,;\\t]${MEANING}[,;\\t]*$` },
].map(({ isSure, pattern }) => ({ isSure, pattern: new RegExp(pattern, 'giu') }));
/** An entry whose meaning is not known, such as `~ = water`. */
const OTHER_ENTRY = /(?<=^|\s)\S\uFE0F? *[=:] *\p{L}{3}[\p{L} ()\d]*$/u;
const LONGEST_LINE = 200;

interface Entry {
  readonly key: string;
  readonly usual: string;
  readonly isSure: boolean;
  readonly index: number;
}

export function cutLegend(text: string, source: Source): Cut | undefined {
  const headEnd = text.lastIndexOf('\n', END_LENGTH) + 1;
  const tailStart = text.length - headEnd > END_LENGTH ? text.indexOf('\n', text.length - END_LENGTH) + 1 : headEnd;
  const [head, tail] = [text.slice(0, headEnd), text.slice(tailStart || text.length)];
  const entries = `${head}${tail}`.split('\n').flatMap(entriesIn);
  const drawsWalls = ({ key, usual }: Entry): boolean =>
    usual === '#' && (!/[a-z]/i.test(key) || mayBe(key, 'wall') || entries.some((other) => other.usual === '.'));
  const isLegend = entries.some(({ isSure }) => isSure) || (entries.length > 1 && entries.some(drawsWalls));
  const meanings = new Map(entries.map(({ key, usual }) => [key, usual]));
  if (!isLegend || entries.some(({ key, usual }) => meanings.get(key) !== usual)) return undefined;
  const [top, bottom] = [head, tail].map((part) => part.replace(/.+/g, withoutEntries));
  // A table whose cells are such words has no legend.
  if (/[,;\t]\s*(wall|open|floor|free|empty)\s*[,;\t]/i.test(top + bottom) && !entries.some(({ isSure }) => isSure))
    return undefined;
  const body = top + text.slice(head.length, text.length - tail.length) + bottom;
  if (meanings.get('1') === '.' && ![...meanings.values()].includes('#') && !meanings.has('0')) meanings.set('0', '#');
  const legend = new Map([...meanings].filter(([key]) => body.includes(key)));
  if (legend.size === 0 || namesValues(source.options)) return { text: body, note: 'The legend was skipped.' };
  return { text: body, note: `As the legend says, read ${meaningsInWords([...legend])}.`, says: { legend } };
}

function entriesIn(line: string): Entry[] {
  if (line.length > LONGEST_LINE) return [];
  const entries = FORMS.flatMap(({ isSure, pattern }) =>
    Array.from(line.matchAll(pattern), ({ groups: { key, word } = {}, index }) => {
      const [usual] = MEANINGS.find(([, words]) => new RegExp(`^(?:${words})$`, 'iu').test(word)) ?? MEANINGS[0];
      return { key, usual, isSure, index };
    }),
  );
  // In `Start = 0`, the number is a node or a place.
  return entries.filter(
    ({ key, usual, index }) => !('SG'.includes(usual) && /\d/.test(key) && /[a-z]/i.test(line[index])),
  );
}

/** Keeps a row of the map that has an entry beside it. */
function withoutEntries(line: string): string {
  const other = line.length > LONGEST_LINE ? -1 : line.search(OTHER_ENTRY);
  const start = Math.min(...entriesIn(line).map(({ index }) => index), other < 0 ? Infinity : other);
  if (start === Infinity) return /^\s*(legend|key)\W*$/i.test(line) ? '' : line;
  const before = line.slice(0, start);
  return /\S\S.*\s\s$|\S \S.*\s\s$/.test(before) && !isProse(before) ? before.trimEnd() : '';
}
