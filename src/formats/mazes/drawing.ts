/** Mazes drawn with posts and walls: `+---+` or `o---o`, with S and G in the cells. */
import { describe } from '../../core/errors.js';
import { type Line, linesOf } from '../../grid/map/text.js';
import type { Maze } from '../../maze/index.js';
import { Marks } from '../marks.js';
import type { Source } from '../source.js';
import type { Ends, Reading } from '../types.js';
import { lettersFor, repeated } from '../writing.js';
import { mazeFor, withEnds } from './maze-ends.js';

const POSTS = '+oO';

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
  const map = mazeFor(source, posts.length - 1, count >> 1, top);
  const reader = new DrawingReader(source, map, posts);
  let index = 0;
  for (const row of rowsOf(source, top, posts[0])) {
    reader.checkMargins(row);
    if (index % 2 === 0) reader.readPosts(row, index / 2);
    else reader.readCells(row, index >> 1);
    index += 1;
    if (index === count && count % 2 === 0) {
      throw source.error('the drawing must end with a row of posts, such as +---+. Add its bottom wall.', row);
    }
  }
  return withEnds(source, map, reader.marks.ends);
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

class DrawingReader {
  readonly marks: Marks;

  constructor(
    private readonly source: Source,
    private readonly maze: Maze,
    /** The column of each post. */
    private readonly posts: readonly number[],
  ) {
    this.marks = new Marks(source);
  }

  checkMargins(row: Line): void {
    const { posts } = this;
    const first = row.text.search(/\S/);
    const last = row.text.trimEnd().length - 1;
    if (first >= 0 && first < posts[0]) this.refuse(row, first, 'outside the maze');
    if (last > posts[posts.length - 1]) this.refuse(row, last, 'outside the maze');
  }

  /** Reads the walls above the cells of row `y`. */
  readPosts(row: Line, y: number): void {
    const { maze, posts } = this;
    for (const post of posts)
      if (!POSTS.includes(row.text[post])) this.refuse(row, post, 'where a post (+ or o) belongs');
    for (let x = 0; x < maze.width; x++) {
      const first = row.text[posts[x] + 1];
      for (let index = posts[x] + 1; index < posts[x + 1]; index++) {
        if (row.text[index] === first && (first === '-' || first === ' ')) continue;
        this.refuse(row, index, 'between two posts, where a wall is all dashes and a gap all spaces');
      }
      if (y < maze.height) maze.setWall(x, y, 'up', first === '-');
      else maze.setWall(x, y - 1, 'down', first === '-');
    }
  }

  readCells(row: Line, y: number): void {
    const { maze, posts } = this;
    for (let x = 0; x <= maze.width; x++) {
      const side = row.text[posts[x]] ?? ' ';
      if (side !== '|' && side !== ' ') this.refuse(row, posts[x], 'where a wall (|) or a space belongs');
      if (x === maze.width) {
        maze.setWall(x - 1, y, 'right', side === '|');
        return;
      }
      maze.setWall(x, y, 'left', side === '|');
      for (let index = posts[x] + 1; index < Math.min(posts[x + 1], row.text.length); index++) {
        const character = row.text[index];
        if (' .*'.includes(character) || this.marks.take(character, x, y, { line: row.line, column: index + 1 }))
          continue;
        this.refuse(row, index, 'inside a cell, where only spaces and the marks S and G belong');
      }
    }
  }

  private refuse({ text, line }: Line, index: number, where: string): never {
    const found = index < text.length ? `${describe(text[index])} stands` : 'the line ends';
    throw this.source.error(`${found} ${where}. Line the row up with the top one.`, {
      line,
      column: index + 1,
      value: text[index],
    });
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
