import { CREATE_ENGINE, type Engine, type MAP_TYPES, type Searchable } from '../core/engine.js';
import { unsupported } from '../core/options.js';
import type { FinderOptions, PathResult, Point } from '../core/types.js';
import { Grid } from '../grid/grid.js';
import type { Terrain } from '../grid/map/terrain.js';
import { GridEngine } from '../grid/search/engine.js';

/** A side of a maze's cell, as seen on the screen. */
export type MazeSide = 'right' | 'down' | 'left' | 'up';

/** Cells with walls between them. Each step costs 1, and searches keep to the textbook's order of moves and ties. */
export class Maze implements Searchable<Point> {
  /** @hidden */
  declare readonly [MAP_TYPES]: { readonly node: Point; readonly result: PathResult };
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** @internal */
  readonly terrain: Terrain;
  private readonly grid: Grid;

  /** A maze with walls all round the outside and none inside. */
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.grid = new Grid(width, height);
    this.terrain = this.grid.terrain;
    for (let x = 0; x < width; x++) {
      this.setWall(x, 0, 'up');
      this.setWall(x, height - 1, 'down');
    }
    for (let y = 0; y < height; y++) {
      this.setWall(0, y, 'left');
      this.setWall(width - 1, y, 'right');
    }
  }

  /** Whether there is a wall on this side of the cell. */
  hasWall(x: number, y: number, side: MazeSide): boolean {
    return this.grid.hasThinWall(x, y, side);
  }

  /** Puts up or takes down a wall, for the cells on both sides of it. A gap in the outer wall leads nowhere. */
  setWall(x: number, y: number, side: MazeSide, present: boolean = true): void {
    this.grid.setThinWall(x, y, side, present);
  }

  /** A copy that can be edited apart. Searching never needs one. */
  clone(): Maze {
    const copy = new Maze(this.width, this.height);
    copy.terrain.copy(this.terrain);
    return copy;
  }

  /** @internal */
  [CREATE_ENGINE](options: FinderOptions): Engine<Point> {
    const { diagonal = 'never' } = options;
    if (diagonal !== 'never') {
      throw unsupported('A maze', 'diagonal', 'Its moves are right, down, left and up, so leave it out.');
    }
    return new GridEngine(this.terrain, options, { textbook: true });
  }
}
