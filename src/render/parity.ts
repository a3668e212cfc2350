/** Why a sliding puzzle cannot be solved. */

/** For a board that cannot reach its goal. Both hold their tiles row by row, with 0 for the blank. */
export function explainParity(board: readonly number[], goal: readonly number[]): string {
  const side = Math.sqrt(board.length);
  // With an even side, a move up or down passes an odd number of tiles, which the blank's row makes up for.
  const countsRow = side % 2 === 0;
  const count = (tiles: readonly number[]): string => {
    const total = inversionsIn(tiles) + (countsRow ? Math.floor(tiles.indexOf(0) / side) + 1 : 0);
    return `${total} (${total % 2 === 0 ? 'even' : 'odd'})`;
  };
  const counted = `Count the pairs of tiles that are out of order${countsRow ? ', and add the row of the blank' : ''}`;
  return `${counted}: the board has ${count(board)} and the goal ${count(goal)}. No move changes that parity.`;
}

function inversionsIn(board: readonly number[]): number {
  const tiles = board.filter(Boolean);
  return tiles.flatMap((tile, place) => tiles.slice(0, place).filter((earlier) => earlier > tile)).length;
}
