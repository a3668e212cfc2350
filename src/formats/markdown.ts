/** Maps inside Markdown: in a code fence, or as a table. Other lines are emptied, so that lines keep their numbers. */

const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`~\r\n]*)$/gm;
const LANGUAGE = /^\s*[a-z]{2}[\w+-]*\s*$/i;
const SHELL = /^\s*(sh|bash|shell|console|powershell)\b/i;
const TABLE_RULE = /^[ \t]*\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?[ \t]*$/;
const HAS_RULE = /-[: ]*\|[: ]*-/;
const SEARCHED_LENGTH = 2 ** 16;

export interface CodeBlock {
  /** The line of the opening fence. */
  readonly line: number;
  /** After an empty line for each that stands above it. */
  readonly text: string;
  /** Whether it is plainly all of the file, so that reading it needs no note. */
  readonly isAlone: boolean;
}

/**
 * The fenced blocks, apart from those of shell commands. Two are enough to show that there is a choice.
 * `cells` are the characters that the user says the map is drawn with.
 */
export function codeBlocksOf(text: string, isMarkdown: boolean, cells: readonly (number | string)[]): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  // In XML or JSON, a fence is part of some value.
  if (!/```|~~~/.test(text) || /^\s*(<(\?xml|map|graphml)|\{)/.test(text)) return blocks;
  let opening: RegExpExecArray | undefined;
  for (const fence of text.replace(/([^`\s])(```\s*)$/, '$1\n$2').matchAll(FENCE)) {
    if (!opening) opening = fence;
    else if (fence[2].startsWith(opening[2]) && !fence[3].trim()) {
      const [whole, indent, marks, language] = opening;
      const above = text.slice(0, opening.index);
      const body = text.slice(opening.index + whole.length, fence.index).replace(/`$/, '');
      // Below a map.dat's header, or round rows that hold the same character, these are rows of walls.
      if (/^\d+\W+\d+$/.test(above.trim()) || (!language.trim() && body.includes(marks[0]))) return [];
      if ((!language.trim() && cells.includes(marks[0])) || (!isMarkdown && drawsWater(fence[2], language, body)))
        return [];
      opening = undefined;
      if (SHELL.test(language)) continue;
      const line = above.split(/\r\n?|\n/).length;
      const rows = indent ? body.replace(new RegExp(`^[ \\t]{1,${indent.length}}`, 'gm'), '') : body;
      const isAlone =
        (isMarkdown || marks[0] !== '~') && !above.trim() && !text.slice(fence.index + fence[0].length).trim();
      if (blocks.push({ line, text: '\n'.repeat(line - 1) + rows, isAlone }) > 1) break;
    }
  }
  return blocks;
}

/** Tildes that reach across a row between them are a row of the map too. */
function drawsWater(closing: string, language: string, body: string): boolean {
  if (closing[0] !== '~' || LANGUAGE.test(language)) return false;
  const rows = body.split(/[\r\n]+/).map((row) => row.trim());
  return rows.some((row) => row && [...row].length <= closing.length) || !rows.some(Boolean);
}

/** The first table, as cells between bars. Undefined if the text has none. */
export function markdownTableOf(text: string): string | undefined {
  if (!HAS_RULE.test(text.slice(0, SEARCHED_LENGTH))) return undefined;
  const lines = text.split(/\r\n?|\n/);
  const rule = lines.findIndex((line) => line.length < SEARCHED_LENGTH && HAS_RULE.test(line) && TABLE_RULE.test(line));
  if (!lines[rule - 1]?.includes('|') || lines[rule - 2]?.includes('|')) return undefined;
  const end = lines.findIndex((line, index) => index > rule && !line.includes('|'));
  const plain = (line: string): string =>
    line
      .trim()
      .replace(/^\||\|$/g, '')
      .replace(/\*\*|`|\\(?=[#.*_])/g, '');
  const rows = lines.slice(0, end < 0 ? undefined : end);
  return rows.map((line, index) => (index === rule - 1 || index > rule ? plain(line) : '')).join('\n');
}
