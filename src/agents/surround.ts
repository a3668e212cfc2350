/** A gap wider than this counts as open ground. */
export const WIDEST_DOORWAY = 4;
const MOST_BLOCKED_CELLS_READ = 1024;

/** The open cells that border the stretch of blocked cells to which one belongs. */
export function cellsSurrounding(
  start: number,
  neighboursOf: (cell: number) => number[],
  isBlocked: (cell: number) => boolean,
): number[] {
  const blocked = new Set([start]);
  const around = new Set<number>();
  for (const cell of blocked) {
    for (const beside of neighboursOf(cell)) {
      if (!isBlocked(beside)) around.add(beside);
      else if (blocked.size < MOST_BLOCKED_CELLS_READ) blocked.add(beside);
    }
  }
  return [...around];
}
