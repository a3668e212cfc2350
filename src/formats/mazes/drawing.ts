/** Mazes drawn with posts and walls: `+---+` or `o---o`, with S and G in the cells. */
import { describe } from '../../core/errors.js';
import { type Line, linesOf } from '../../grid/map/text.js';
import { Maze } from '../../maze/index.js';
import { Marks } from '../marks.js';
import type { Source } from '../source.js';
import type { Ends, Reading } from '../types.js';
import { lettersFor, repeated } from '../writing.js';
import { withEnds } from './maze-ends.js';

const POSTS = '+oO';

/** Throws for the character at this index of the row being read. */
type Refuse = (index: number, where: string) => never;

export function looksLikePosts(text: string): boolean {
  const trimmed = text.trim();
  return /^[+o][-+o\s]*[+o]$/i.test(trimmed) && /[+o]-/i.test(trimmed) && !/[+o]{2}/i.test(trimmed);
}

export function readDrawing(source: Source): Reading {
  const top = topLineOf(source);
  const posts: number[] = [];
  for (let index = 0; index < top.text.length; index++) if (POSTS.includes(top.text[index])) posts.push(index);
  let count = 0;
  for (const _ of rowsOf(source, top, posts[0])) count += 1;
  const maze = source.at(top, () => new Maze(posts.length - 1, count >> 1));
  const marks = new Marks(source);
  let index = 0;
  for (const row of rowsOf(source, top, posts[0])) {
    const refuse: Refuse = (at, where) => {
      const value = row.text[at];
      const found = value ? `${describe(value)} stands` : 'the line ends';
      throw source.error(`${found} ${where}. Line the row up with the top one.`, { ...row, column: at + 1, value });
    };
    const [first, last] = [row.text.search(/\S/), row.text.trimEnd().length - 1];
    if (first >= 0 && first < posts[0]) refuse(first, 'outside the maze');
    if (last > posts[posts.length - 1]) refuse(last, 'outside the maze');
    if (index % 2 === 0) readPosts(maze, posts, row, index / 2, refuse);
    else readCells(maze, posts, row, index >> 1, refuse, marks);
    index += 1;
    if (index === count && count % 2 === 0) {
      throw source.error('the drawing must end with a row of posts, such as +---+. Add its bottom wall.', row);
    }
  }
  return withEnds(source, maze, marks.ends);
}

function topLineOf(source: Source): Line {
  for (const row of linesOf(source.text)) {
    if (looksLikePosts(row.text)) return row;
    if (row.text.trim().startsWith('|')) {
      throw source.error('this row of cells has no valid row of posts above it, such as +---+---+.', row);
    }
  }
  throw source.error('no line is a row of posts, such as +---+---+ or o---o---o.');
}

/** Blank lines are skipped, but for one between two rows of posts: that is a row of cells with no wall in it. */
function* rowsOf(source: Source, top: Line, firstPost: number): Generator<Line> {
  let previous: Line | undefined;
  for (const { text, line } of linesOf(source.text)) {
    if (line < top.line || text.trim() === '') continue;
    const followsPosts = previous && POSTS.includes(previous.text[firstPost]) && previous.line < line - 1;
    if (followsPosts && POSTS.includes(text[firstPost])) yield { text: '', line: line - 1 };
    previous = { text: text.replace(/\p{Zs}/gu, ' '), line };
    yield previous;
  }
}

/** Reads the walls above the cells of row `y`. `posts` holds the column of each post. */
function readPosts(maze: Maze, posts: number[], { text }: Line, y: number, refuse: Refuse): void {
  for (const post of posts) if (!POSTS.includes(text[post])) refuse(post, 'where a post (+ or o) belongs');
  for (let x = 0; x < maze.width; x++) {
    const first = text[posts[x] + 1];
    for (let index = posts[x] + 1; index < posts[x + 1]; index++) {
      if (text[index] === first && (first === '-' || first === ' ')) continue;
      refuse(index, 'between two posts, where a wall is all dashes and a gap all spaces');
    }
    if (y < maze.height) maze.setWall(x, y, 'up', first === '-');
    else maze.setWall(x, y - 1, 'down', first === '-');
  }
}

function readCells(maze: Maze, posts: number[], { text, line }: Line, y: number, refuse: Refuse, marks: Marks): void {
  for (let x = 0; x <= maze.width; x++) {
    const side = text[posts[x]] ?? ' ';
    if (side !== '|' && side !== ' ') refuse(posts[x], 'where a wall (|) or a space belongs');
    if (x < maze.width) maze.setWall(x, y, 'left', side === '|');
    else maze.setWall(x - 1, y, 'right', side === '|');
    for (let index = posts[x] + 1; x < maze.width && index < Math.min(posts[x + 1], text.length); index++) {
      if (' .*'.includes(text[index]) || marks.take(text[index], x, y, { line, column: index + 1 })) continue;
      refuse(index, 'inside a cell, where only spaces and the marks S and G belong');
    }
  }
}

export function* writeDrawing(maze: Maze, ends: Ends, post: string): Generator<string> {
  const { width, height } = maze;
  const letterAt = lettersFor(ends, width);
  const posts = (y: number, side: 'up' | 'down'): string =>
    repeated(width, (x) => post + (maze.hasWall(x, y, side) ? '---' : '   ')) + post;
  const wall = (x: number, y: number, side: 'left' | 'right'): string => (maze.hasWall(x, y, side) ? '|' : ' ');
  for (let y = 0; y < height; y++) {
    yield posts(y, 'up');
    yield repeated(width, (x) => `${wall(x, y, 'left')} ${letterAt(x, y) ?? ' '} `) + wall(width - 1, y, 'right');
  }
  yield posts(height - 1, 'down');
}
