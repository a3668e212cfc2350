import { describe, expect, it } from 'vitest';
import { Grid, isWalkable } from 'wayfast';
import { DIAGONAL_RULES, forSeeds, randomMap, SHIFTED_LAYOUTS } from '../../support/grids.js';
import { cellsOf, centreOf, distanceBetween, folded, keyOf, Oracle } from '../../support/oracle.js';

/** The cells whose insides a segment crosses, in order. A cell is the points nearer its centre than any other's. */
function cellsCrossed(oracle, from, to) {
  const { grid } = oracle;
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  const spans = cellsOf(grid).map((cell) => {
    const centre = centreOf(grid, cell);
    let [enters, leaves] = [0, 1];
    for (const neighbour of oracle.around(cell).filter((other) => oracle.sharesEdge(cell, other))) {
      const { x, y } = centreOf(grid, neighbour);
      const beyondEdge = (point) => (point.x - centre.x) * (x - centre.x) + (point.y - centre.y) * (y - centre.y) - 0.5;
      const [first, last] = [beyondEdge(start), beyondEdge(end)];
      if (Math.abs(last - first) < 1e-9) leaves = first > -1e-9 ? 0 : leaves;
      else if (last > first) leaves = Math.min(leaves, first / (first - last));
      else enters = Math.max(enters, first / (first - last));
    }
    return { cell, enters, leaves };
  });
  const crossed = spans.filter(({ enters, leaves }) => leaves - enters > 1e-9);
  return crossed.sort((one, other) => one.enters - other.enters).map(({ cell }) => cell);
}

function isClear(oracle, from, to) {
  const { grid, options } = oracle;
  const canStep = (one, other) => oracle.stepCost(one, other) < Infinity;
  const canPass = (one, other) => {
    if (oracle.sharesEdge(one, other)) return canStep(one, other);
    const sides = oracle
      .around(one)
      .filter((side) => oracle.contains(side) && oracle.sharesEdge(one, side) && oracle.sharesEdge(side, other));
    const clear = sides.filter((side) => canStep(one, side) && canStep(side, other)).length;
    if (!grid.layout.startsWith('staggered')) return clear > 0;
    return canStep(one, other) || (sides.length === 1 ? clear === 1 : options.diagonal === 'never' && clear === 2);
  };
  const cells = cellsCrossed(oracle, from, to);
  return oracle.costAt(from) < Infinity && cells.every((cell, index) => index === 0 || canPass(cells[index - 1], cell));
}

describe('line of sight over hexagons and diamonds', () => {
  it.each(SHIFTED_LAYOUTS)('is clear between any two cells of an open map: %s', (layout) => {
    const grid = new Grid(7, 7, { layout });
    const pairs = cellsOf(grid).flatMap((from) => cellsOf(grid).map((to) => [from, to]));
    expect(pairs.filter((pair) => !isWalkable(grid, pair))).toEqual([]);
  });

  it('agrees with clipping the line to every cell', () => {
    forSeeds(300, (dice) => {
      const wrap = dice.pick([undefined, undefined, undefined, 'x', 'y', 'both']);
      const { grid } = randomMap(dice, {
        largest: 10,
        layout: dice.pick(SHIFTED_LAYOUTS),
        wrap,
        sides: dice.chance(0.4),
      });
      const options = { diagonal: grid.layout.startsWith('staggered') ? dice.pick(DIAGONAL_RULES) : 'never' };
      const oracle = new Oracle(grid, options);
      dice.times(8, 8, () => {
        const line = [dice.place(grid), dice.place(grid)];
        const isOneStep = oracle.movesFrom(line[0]).some(({ to }) => keyOf(to) === keyOf(line[1]));
        const isOverSeam = (next) => keyOf(next) !== keyOf(line[1]) && keyOf(folded(grid, next)) === keyOf(line[1]);
        const isBeside = (next) => distanceBetween(grid, line[0], next) < 1.5;
        const meetAtSeam =
          keyOf(line[0]) !== keyOf(line[1]) && oracle.around(line[0]).filter(isBeside).some(isOverSeam);
        const expected = isOneStep || (!meetAtSeam && isClear(oracle, ...line));
        expect(isWalkable(grid, line, options), JSON.stringify(line)).toBe(expected);
      });
    });
  });

  const sees = (rows, from, to) =>
    isWalkable(
      Grid.fromText(rows.join('\n'), { layout: 'pointy-odd' }),
      [from, to].map(([x, y]) => ({ x, y })),
    );

  it('runs along the edge of one wall, but not between two', () => {
    expect(sees(['..', '#.', '..'], [1, 0], [1, 2])).toBe(true);
    expect(sees(['..', '.#', '..'], [1, 0], [1, 2])).toBe(true);
    expect(sees(['..', '##', '..'], [1, 0], [1, 2])).toBe(false);
    expect(sees(['..', '#.', '..'], [0, 0], [0, 2])).toBe(false);
  });

  it('touches the corners of walls', () => {
    expect(sees(['...##', '##...'], [0, 0], [4, 1])).toBe(true);
    expect(sees(['..###', '##...'], [0, 0], [4, 1])).toBe(false);
  });
});
