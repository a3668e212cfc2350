/** The legs that leave any cell. See subgoals.ts for the terms. */

import { grown } from '../../core/arrays.js';
import type { MovementCache } from '../../grid/derived/movement-cache.js';
import { STEP_X, STEP_Y } from '../../grid/map/directions.js';
import type { Shape } from '../../grid/map/shape.js';
import { FIRST_WEDGE, stoppingWedges, type Wedges, wedgesOf } from './subgoals.js';

// V8 compiles a module's own constants into the code, but looks an import up each time.
const { abs, imul, min } = Math;

/** A link is three numbers: the next link or 0, 16 times a subgoal plus a heading, and the subgoal's x and y. */
const SUBGOAL = 1;
const PLACE = 2;
const LINK = 3;

/** The legs that leave some cell. */
export class LegList {
  count = 0;
  subgoals = new Int32Array(64);
  headings = new Uint8Array(64);
  costs = new Float64Array(64);
  /** Once `bound` has been called: no route by a leg costs less than this. */
  bounds = new Float64Array(64);

  /** Makes room for this many more. */
  reserve(more: number): void {
    if (this.count + more <= this.costs.length) return;
    const length = 2 * this.count + more;
    this.subgoals = grown(this.subgoals, length);
    this.headings = grown(this.headings, length);
    this.costs = grown(this.costs, length);
    this.bounds = grown(this.bounds, length);
  }
}

/**
 * A leg in a wedge spans a parallelogram with no wall in it, and no other subgoal that stops that wedge. So a cell's
 * legs there are those of the next cell of the walk, less those that scan too far, and perhaps one more. They are kept
 * as linked lists that share their tails, so a query reads only the legs themselves.
 */
export class Legs {
  /** For each cell and wedge, the first link. The ray along the wedge's anticlockwise side is in its list too. */
  private readonly firstLinks: Int32Array;
  private links = new Int32Array(1024);
  private linksEnd = LINK;
  /** For each subgoal, the wedges that it stops. */
  private stops: Uint8Array;
  private readonly shape: Shape;
  private readonly wedges: Wedges;
  private readonly straightCost: number;
  /** What a step across and a step down cost together. */
  private readonly slantingCost: number;

  /** Subgoals are numbered by their places in `cells`. */
  constructor(
    movement: MovementCache,
    public cells: Int32Array,
  ) {
    const { legal } = movement.moves;
    this.shape = movement.shape;
    this.wedges = wedgesOf(movement);
    this.straightCost = movement.costRange.lowest;
    this.slantingCost = this.straightCost * (movement.diagonal === 'never' ? 2 : Math.SQRT2);
    this.stops = Uint8Array.from(cells, (cell) => stoppingWedges(movement, cell));
    this.firstLinks = new Int32Array(this.wedges.walks.length * legal.length);
    const subgoalAt = new Int32Array(legal.length).fill(-1);
    for (let subgoal = 0; subgoal < cells.length; subgoal++) subgoalAt[cells[subgoal]] = subgoal;
    for (let wedge = 0; wedge < this.wedges.walks.length; wedge++) this.linkWedge(wedge, legal, subgoalAt);
    this.gatherLists();
  }

  /** Adds each leg from a cell to a list. */
  leave(cell: number, legs: LegList): void {
    const { firstLinks, links, shape, straightCost, slantingCost } = this;
    const wedgeCount = this.wedges.walks.length;
    const y = shape.yOf(cell);
    const x = cell - shape.cellAt(0, y);
    // Each leg of a list walks farther and scans less than the one before, so no list is longer than a side.
    legs.reserve(wedgeCount * (min(shape.width, shape.height) + 1));
    const { subgoals, headings, costs } = legs;
    let leg = legs.count;
    for (let first = wedgeCount * cell, last = first + wedgeCount; first < last; first++) {
      for (let link = firstLinks[first]; link !== 0; link = links[link], leg++) {
        const place = links[link + PLACE];
        const subgoal = links[link + SUBGOAL];
        const width = abs((place >> 16) - x);
        const height = abs((place & 0xffff) - y);
        const straight = abs(width - height);
        subgoals[leg] = subgoal >> 4;
        headings[leg] = subgoal & 15;
        costs[leg] = ((width + height - straight) >> 1) * slantingCost + straight * straightCost;
      }
    }
    legs.count = leg;
  }

  /** Fills in the bounds of some legs for routes to a cell, and returns the lowest. */
  bound(legs: LegList, goal: number): number {
    const { shape, cells, straightCost, slantingCost } = this;
    const goalY = shape.yOf(goal);
    let lowest = Infinity;
    for (let leg = 0; leg < legs.count; leg++) {
      const cell = cells[legs.subgoals[leg]];
      const down = shape.yOf(cell) - goalY;
      const width = abs(cell - goal - imul(down, shape.stride));
      const straight = abs(width - abs(down));
      legs.bounds[leg] =
        legs.costs[leg] + ((width + abs(down) - straight) >> 1) * slantingCost + straight * straightCost;
      if (legs.bounds[leg] < lowest) lowest = legs.bounds[leg];
    }
    return lowest;
  }

  /** Whether a leg with this heading may begin or end at a subgoal. */
  stopsAt(subgoal: number, heading: number): boolean {
    return heading < FIRST_WEDGE || ((this.stops[subgoal] >> (heading - FIRST_WEDGE)) & 1) === 1;
  }

  /** Gives each subgoal the number that is at its present one in `numbers`. */
  renumber(numbers: Int32Array): void {
    const { links, cells, stops } = this;
    for (let link = LINK; link < links.length; link += LINK) {
      links[link + SUBGOAL] = (numbers[links[link + SUBGOAL] >> 4] << 4) | (links[link + SUBGOAL] & 15);
    }
    this.cells = cells.slice();
    this.stops = stops.slice();
    for (let subgoal = 0; subgoal < cells.length; subgoal++) {
      this.cells[numbers[subgoal]] = cells[subgoal];
      this.stops[numbers[subgoal]] = stops[subgoal];
    }
  }

  /** Takes the cells in such an order that those which a walk or a scan leads to come first. */
  private linkWedge(wedge: number, legal: Uint8Array, subgoalAt: Int32Array): void {
    const { shape, stops, firstLinks } = this;
    const { walks, scans } = this.wedges;
    const { width, height, offsets } = shape;
    const [walk, scan] = [walks[wedge], scans[wedge]];
    const ray = wedge & 1 ? walk : scan;
    // How far along a scan a cell lies, by a measure that a walk does not change.
    const perX = STEP_Y[walk] * (STEP_X[scan] * STEP_Y[walk] - STEP_Y[scan] * STEP_X[walk]) || 0;
    const perY = -STEP_X[walk] * (STEP_X[scan] * STEP_Y[walk] - STEP_Y[scan] * STEP_X[walk]) || 0;
    // These hold the last two rows. For each cell: the subgoal that ends its ray and the one that ends its scan, or -1;
    // the longest scan of a leg from it; and its list without the ray.
    const mask = 2 ** Math.ceil(Math.log2(2 * shape.stride)) - 1;
    const [rayEnds, scanEnds, longest, lists] = [0, 1, 2, 3].map(() => new Int32Array(mask + 1));
    const [rayLinks, scanLinks] = [0, 1].map(() => new Int32Array(stops.length));
    const heading = FIRST_WEDGE + wedge;
    const stepX = STEP_X[scan] > 0 ? -1 : 1;
    for (let row = 0; row < height; row++) {
      const y = STEP_Y[walk] > 0 ? height - 1 - row : row;
      for (let x = stepX > 0 ? 0 : width - 1; x >= 0 && x < width; x += stepX) {
        const cell = shape.cellAt(x, y);
        const moves = legal[cell];
        if (moves === 0) continue;
        let scanEnd = -1;
        let limit = 0;
        if ((moves >> scan) & 1) {
          const next = cell + offsets[scan];
          const isStopped = subgoalAt[next] >= 0 && ((stops[subgoalAt[next]] >> wedge) & 1) === 1;
          scanEnd = isStopped ? subgoalAt[next] : scanEnds[next & mask];
          limit = isStopped ? 0 : longest[next & mask] + 1;
        }
        let list = 0;
        const ahead = cell + offsets[walk];
        if ((moves >> walk) & 1 && (subgoalAt[ahead] < 0 || ((stops[subgoalAt[ahead]] >> wedge) & 1) === 0)) {
          list = lists[ahead & mask];
          if (longest[ahead & mask] > limit) {
            const farthest = imul(perX, x) + imul(perY, y) + limit;
            while (list !== 0 && this.measureOf(list, perX, perY) > farthest) list = this.links[list];
          } else if (scanEnds[ahead & mask] >= 0 && longest[ahead & mask] < limit) {
            list = this.link(scanEnds[ahead & mask], heading, list, scanLinks);
          }
        }
        let rayEnd = -1;
        if ((moves >> ray) & 1) {
          const next = cell + offsets[ray];
          rayEnd = subgoalAt[next] >= 0 ? subgoalAt[next] : rayEnds[next & mask];
        }
        rayEnds[cell & mask] = rayEnd;
        scanEnds[cell & mask] = scanEnd;
        longest[cell & mask] = limit;
        lists[cell & mask] = list;
        firstLinks[walks.length * cell + wedge] = rayEnd < 0 ? list : this.link(rayEnd, ray, list, rayLinks);
      }
    }
  }

  /** Lays links out so that most are followed by the next in their list, which spares a cache miss each. */
  private gatherLists(): void {
    const { links, firstLinks } = this;
    const gathered = new Int32Array(this.linksEnd);
    // Once a link has been copied, its old place holds its new one, negated.
    let end = LINK;
    for (let first = this.linksEnd - LINK; first > 0; first -= LINK) {
      for (let link = first; link > 0 && links[link] >= 0; end += LINK) {
        const next = links[link];
        gathered[end] = links[next] < 0 ? -links[next] : next && end + LINK;
        gathered[end + SUBGOAL] = links[link + SUBGOAL];
        gathered[end + PLACE] = links[link + PLACE];
        links[link] = -end;
        link = next;
      }
    }
    for (let place = 0; place < firstLinks.length; place++) firstLinks[place] = 0 - links[firstLinks[place]];
    this.links = gathered;
  }

  private measureOf(link: number, perX: number, perY: number): number {
    const place = this.links[link + PLACE];
    return imul(perX, place >> 16) + imul(perY, place & 0xffff);
  }

  /** A list that begins with a subgoal. `latest` has the last one made for each, which neighbouring cells mostly share. */
  private link(subgoal: number, heading: number, rest: number, latest: Int32Array): number {
    if (latest[subgoal] !== 0 && this.links[latest[subgoal]] === rest) return latest[subgoal];
    const link = this.linksEnd;
    this.linksEnd += LINK;
    if (this.linksEnd > this.links.length) this.links = grown(this.links, 2 * this.linksEnd);
    const cell = this.cells[subgoal];
    this.links[link] = rest;
    this.links[link + SUBGOAL] = (subgoal << 4) | heading;
    this.links[link + PLACE] = (this.shape.xOf(cell) << 16) | this.shape.yOf(cell);
    latest[subgoal] = link;
    return link;
  }
}
