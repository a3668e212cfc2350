/** The rules of the grid, written as plainly as possible and apart from the library's own code. */

const SIDES = {
  '1,0': 'right',
  '0,1': 'down',
  '-1,0': 'left',
  '0,-1': 'up',
  '1,1': 'down-right',
  '-1,1': 'down-left',
  '-1,-1': 'up-left',
  '1,-1': 'up-right',
};

export const keyOf = ({ x, y }) => `${x},${y}`;

export function cellsOf({ width, height }) {
  return Array.from({ length: width * height }, (_, index) => ({ x: index % width, y: Math.floor(index / width) }));
}

/** Where a cell's centre is drawn, with neighbours across an edge 1 apart. */
export function centreOf({ layout = 'square' }, { x, y }) {
  if (layout === 'square') return { x, y };
  const inRows = /pointy|rows/.test(layout);
  const shift = Math.abs(inRows ? y : x) % 2 === (layout.endsWith('odd') ? 1 : 0) ? 0.5 : 0;
  const [along, between] = layout.startsWith('staggered') ? [Math.SQRT2, Math.SQRT1_2] : [1, Math.sqrt(3) / 2];
  return inRows ? { x: (x + shift) * along, y: y * between } : { x: x * between, y: (y + shift) * along };
}

export function distanceBetween(grid, from, to) {
  const [one, other] = [centreOf(grid, from), centreOf(grid, to)];
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The same cell, within the map if it lies across a seam. */
export function folded({ wrap, width, height }, { x, y }) {
  const [inX, inY] = [wrap === 'x' || wrap === 'both', wrap === 'y' || wrap === 'both'];
  return { x: inX ? ((x % width) + width) % width : x, y: inY ? ((y % height) + height) % height : y };
}

/** The straight distance, the shorter way round. */
export function distanceRound(grid, from, to) {
  const copies = cellsOf({ width: 3, height: 3 })
    .map(({ x, y }) => ({ x: to.x + (x - 1) * grid.width, y: to.y + (y - 1) * grid.height }))
    .filter((copy) => keyOf(folded(grid, copy)) === keyOf(to));
  return Math.min(...copies.map((copy) => distanceBetween(grid, from, copy)));
}

function sideTowards(grid, from, to) {
  const [one, other] = [centreOf(grid, from), centreOf(grid, to)];
  const sign = (difference) => Math.sign(Math.round(difference * 100)) + 0;
  return SIDES[`${sign(other.x - one.x)},${sign(other.y - one.y)}`];
}

const isNear = (one, other) => Math.abs(one - other) < 1e-6;

/** On a map that wraps, steps are taken on an endless plane of copies, and then folded back. */
export class Oracle {
  constructor(grid, options = {}, start = undefined) {
    this.grid = grid;
    this.options = {
      diagonal: 'never',
      size: 1,
      turnCost: 0,
      costs: {},
      avoid: [],
      diagonalCost: Math.SQRT2,
      extraCost: () => 0,
    };
    for (const [name, value] of Object.entries(options)) if (value !== undefined) this.options[name] = value;
    const underStart = start ? this.footprint(start).map((cell) => keyOf(folded(grid, cell))) : [];
    this.avoided = new Set(this.options.avoid.map(keyOf).filter((key) => !underStart.includes(key)));
  }

  contains(point) {
    const { x, y } = folded(this.grid, point);
    return x >= 0 && y >= 0 && x < this.grid.width && y < this.grid.height;
  }

  footprint({ x, y }) {
    const { size } = this.options;
    return cellsOf({ width: size, height: size }).map((cell) => ({ x: x + cell.x, y: y + cell.y }));
  }

  /** What standing at a position costs. */
  costAt(position) {
    const cells = this.footprint(position);
    const onMap = cells.map((cell) => folded(this.grid, cell));
    if (this.options.size > Math.min(this.grid.width, this.grid.height)) return Infinity;
    if (onMap.some((cell) => !this.contains(cell) || this.avoided.has(keyOf(cell)))) return Infinity;
    for (const cell of cells) {
      for (const other of cells) if (this.sharesEdge(cell, other) && this.isWalled(cell, other)) return Infinity;
    }
    const costs = onMap.map(({ x, y }) => this.grid.costAt(x, y));
    return Math.max(...costs.map((cost) => this.options.costs[cost] ?? cost));
  }

  sharesEdge(one, other) {
    return isNear(distanceBetween(this.grid, one, other), 1);
  }

  isWalled(from, to) {
    const { x, y } = folded(this.grid, from);
    return this.grid.hasThinWall(x, y, sideTowards(this.grid, from, to));
  }

  around({ x, y }) {
    const reach = this.grid.layout?.startsWith('staggered') ? 2 : 1;
    const side = 2 * reach + 1;
    return cellsOf({ width: side, height: side }).map((cell) => ({ x: x + cell.x - reach, y: y + cell.y - reach }));
  }

  /** What one step costs; Infinity if it is not a legal step. */
  stepCost(from, to) {
    const length = distanceBetween(this.grid, from, to);
    if (!isNear(length, 1) && !isNear(length, Math.SQRT2)) return Infinity;
    if (this.costAt(from) === Infinity || this.costAt(to) === Infinity) return Infinity;
    const covered = this.footprint(from).map(keyOf);
    for (const cell of this.footprint(to)) {
      const { x, y } = folded(this.grid, cell);
      const enterFrom = this.grid.oneWayAt(x, y);
      const isNew = !covered.includes(keyOf(cell));
      if (isNew && enterFrom && !enterFrom.includes(sideTowards(this.grid, to, from))) return Infinity;
    }
    const isSmall = this.options.size === 1;
    if (isNear(length, 1)) return isSmall && this.isWalled(from, to) ? Infinity : this.costAt(to);
    const ways = this.around(from)
      .filter((cell) => this.sharesEdge(cell, from) && this.sharesEdge(cell, to))
      .filter((cell) => !isSmall || !(this.isWalled(from, cell) || this.isWalled(to, cell)));
    const clear = ways.filter((cell) => this.costAt(cell) < Infinity).length;
    const needed = { never: 3, 'no-obstacles': 2, 'at-most-one': 1, always: 0 }[this.options.diagonal];
    return ways.length > 0 && clear >= needed ? this.costAt(to) * this.options.diagonalCost : Infinity;
  }

  /** Each step and portal from a cell. A portal has no heading of its own, and keeps the unit's. */
  movesFrom(cell) {
    const steps = this.around(cell)
      .filter((next) => this.contains(next))
      .map((next) => ({
        to: folded(this.grid, next),
        cost: this.stepCost(cell, next),
        heading: sideTowards(this.grid, cell, next),
      }));
    const portals = (this.grid.portals?.() ?? [])
      .filter(({ from, to }) => keyOf(from) === keyOf(cell) && this.costAt(from) + this.costAt(to) < Infinity)
      .map(({ to, cost }) => ({ to, cost, heading: '' }));
    return [...steps, ...portals]
      .filter(({ cost }) => cost < Infinity)
      .map((move) => ({ ...move, cost: move.cost + this.options.extraCost(cell, move.to) }))
      .filter(({ cost }) => cost < Infinity);
  }

  turnCost(heading, onward) {
    return heading !== '' && onward !== '' && onward !== heading ? this.options.turnCost : 0;
  }

  /** The cost of a path given cell by cell, turns included. It takes a portal from just the indexes in `portals`. */
  pathCost(path, portals = []) {
    // On a map two cells wide, steps with different headings join the same cells.
    let ways = [{ heading: '', cost: this.costAt(path[0]) < Infinity ? 0 : Infinity }];
    for (let index = 1; index < path.length; index++) {
      ways = this.movesFrom(path[index - 1])
        .filter(
          ({ to, heading }) => keyOf(to) === keyOf(path[index]) && (heading === '') === portals.includes(index - 1),
        )
        .flatMap(({ heading, cost }) =>
          heading === ''
            ? ways.map((way) => ({ heading: way.heading, cost: way.cost + cost }))
            : { heading, cost: Math.min(...ways.map((way) => way.cost + cost + this.turnCost(way.heading, heading))) },
        );
    }
    return Math.min(...ways.map(({ cost }) => cost));
  }

  /** Dijkstra's algorithm: the cheapest cost to each cell that can be reached, by `keyOf`. */
  costsFrom(start) {
    const best = new Map();
    const done = new Set();
    const moves = new Map();
    const open = this.costAt(start) < Infinity ? [{ cell: start, heading: '', cost: 0 }] : [];
    while (open.length > 0) {
      open.sort((one, other) => other.cost - one.cost);
      const { cell, heading, cost } = open.pop();
      if (done.has(keyOf(cell) + heading)) continue;
      done.add(keyOf(cell) + heading);
      if (!best.has(keyOf(cell))) {
        best.set(keyOf(cell), cost);
        moves.set(keyOf(cell), this.movesFrom(cell));
      }
      for (const move of moves.get(keyOf(cell))) {
        const onward = this.options.turnCost > 0 ? move.heading || heading : '';
        open.push({ cell: move.to, heading: onward, cost: cost + move.cost + this.turnCost(heading, onward) });
      }
    }
    return best;
  }

  cost(start, goals) {
    const costs = this.costsFrom(start);
    return Math.min(...this.endsFor(goals).map((end) => costs.get(keyOf(end)) ?? Infinity));
  }

  /** The cells at which a query succeeds. */
  endsFor(goals) {
    const { within } = this.options;
    const isNearGoal = (cell) => [goals].flat().some((goal) => distanceRound(this.grid, cell, goal) <= within + 1e-9);
    return within === undefined ? [goals].flat() : cellsOf(this.grid).filter(isNearGoal);
  }

  /** A segment's length weighted by the squares that it crosses, found by clipping it to each; Infinity if blocked. */
  segmentCost(from, to) {
    const clip = (start, end, centre) =>
      start === end
        ? [start === centre ? 0 : 1, start === centre ? 1 : 0]
        : [centre - 0.5, centre + 0.5].map((edge) => (edge - start) / (end - start)).sort((one, other) => one - other);
    const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    const crossed = cellsOf({ width: Math.abs(to.x - from.x) + 1, height: Math.abs(to.y - from.y) + 1 })
      .map(({ x, y }) => {
        const cell = { x: left + x, y: top + y };
        const [across, down] = [clip(from.x, to.x, cell.x), clip(from.y, to.y, cell.y)];
        return { cell, enters: Math.max(0, across[0], down[0]), leaves: Math.min(1, across[1], down[1]) };
      })
      .filter(({ enters, leaves }) => leaves - enters > 1e-9)
      .sort((one, other) => one.enters - other.enters);
    const canStep = (one, other) => this.stepCost(one, other) < Infinity;
    const canPass = (one, other) =>
      canStep(one, other) ||
      (this.options.diagonal === 'never' &&
        [
          { x: one.x, y: other.y },
          { x: other.x, y: one.y },
        ].every((side) => canStep(one, side) && canStep(side, other)));
    if (crossed.some(({ cell }, index) => index > 0 && !canPass(crossed[index - 1].cell, cell))) return Infinity;
    const weighted = crossed.reduce((sum, { cell, enters, leaves }) => sum + (leaves - enters) * this.costAt(cell), 0);
    return weighted * Math.hypot(to.x - from.x, to.y - from.y);
  }

  weightedLength(path) {
    return path.slice(1).reduce((sum, point, index) => sum + this.segmentCost(path[index], point), 0);
  }

  /** The shortest chain of segments between cell centres, by trying every pair. */
  anyAngleCost(start, goal) {
    const open = cellsOf(this.grid)
      .filter((cell) => this.costAt(cell) < Infinity)
      .map((cell) => ({ cell, cost: keyOf(cell) === keyOf(start) ? 0 : Infinity }));
    while (open.length > 0) {
      open.sort((one, other) => (one.cost === other.cost ? 0 : other.cost - one.cost));
      const { cell, cost } = open.pop();
      if (keyOf(cell) === keyOf(goal) || cost === Infinity) return cost;
      for (const next of open) next.cost = Math.min(next.cost, cost + this.segmentCost(cell, next.cell));
    }
    return Infinity;
  }
}
