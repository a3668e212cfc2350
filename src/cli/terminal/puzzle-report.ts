/** A puzzle's solution as a row of boards, and in words. */
import type { PuzzleResult } from '../../index.js';
import { explainParity } from '../../render/index.js';
import { formatCount, formatDuration } from './figures.js';
import { facts, paint, terminal } from './output.js';
import { listed } from './summary.js';

const ARROWS = { right: '→', down: '↓', left: '←', up: '↑' } as const;
/** No board needs more than 80 moves. Only an inexact search gives a longer solution. */
const MOST_BOARDS_DRAWN = 100;
const GAP = '  ';

export type Board = number[];

function rowsOf(board: Board): Board[] {
  const side = Math.sqrt(board.length);
  return Array.from({ length: side }, (_, row) => board.slice(row * side, (row + 1) * side));
}

export function boardName(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(board.length > 9 ? ',' : ''))
    .join('/');
}

export function report(
  { status, reason, path, moves, stats }: PuzzleResult,
  milliseconds: number,
  board: Board,
  goal: Board,
): string[] {
  const work = { Expanded: formatCount(stats.expanded, 'node'), Time: formatDuration(milliseconds) };
  if (status === 'unreachable') {
    return [
      `${paint('red', 'Unsolvable')}: no moves turn this board into the goal, ${boardName(goal)}.`,
      explainParity(board, goal),
      'Swapping any two tiles would make it solvable. For another goal, give --goal.',
    ];
  }
  if (status !== 'found') {
    const limit = reason === 'max-cost' ? '--max-cost' : 'its limit of expansions or of boards held (--max-states)';
    return [`${paint('yellow', 'Stopped')}: the search reached ${limit}.`, ...facts(work)];
  }
  const slides = moves.map(({ tile, direction }) => `${tile}${ARROWS[direction]}`);
  const boards =
    path.length > MOST_BOARDS_DRAWN
      ? []
      : path.map((tiles, index) =>
          drawBoard(tiles, moves[index - 1]?.tile, index > 0 ? `${index}. ${slides[index - 1]}` : 'Start'),
        );
  return [
    ...sideBySide(boards),
    `${paint('green', 'Solved')} in ${formatCount(moves.length, 'move')}.`,
    ...facts({ Moves: slides.length > 0 ? listed(slides, String) : undefined, ...work }),
  ];
}

/** Lines of one width, under a caption. */
function drawBoard(board: Board, moved: number | undefined, caption: string): string[] {
  const digits = board.length > 9 ? 2 : 1;
  const rows = rowsOf(board);
  const rule = '─'.repeat(rows.length * (digits + 1) + 1);
  const edge = paint('gray', '│');
  const tileText = (tile: number): string => {
    const text = String(tile || '').padStart(digits);
    return tile === moved ? paint('bold', paint('yellow', text)) : text;
  };
  return [
    caption.padEnd(rule.length + 2),
    paint('gray', `┌${rule}┐`),
    ...rows.map((row) => `${edge} ${row.map(tileText).join(' ')} ${edge}`),
    paint('gray', `└${rule}┘`),
  ];
}

function sideBySide(boards: readonly string[][]): string[] {
  const lines: string[] = [];
  const across = Math.max(Math.floor((terminal().columns + GAP.length) / (boards[0]?.[0].length + GAP.length)), 1);
  for (let first = 0; first < boards.length; first += across) {
    const band = boards.slice(first, first + across);
    lines.push(
      ...band[0].map((_, line) =>
        band
          .map((board) => board[line])
          .join(GAP)
          .trimEnd(),
      ),
      '',
    );
  }
  return lines;
}
