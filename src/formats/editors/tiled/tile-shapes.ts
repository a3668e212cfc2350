/** Where a tile's collision shapes lie on an orthogonal map, once the tile is placed, scaled and flipped. */
import type { Point } from '../../../core/types.js';
import type { TiledMap } from './schema.js';

const [FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY] = [0x80000000, 0x40000000, 0x20000000];

export interface Shape {
  readonly outline: readonly Point[];
  readonly isClosed: boolean;
}

export interface TileShapes {
  /** In the pixels of the tile's picture. */
  readonly shapes: readonly Shape[];
  readonly size: Point;
  /** The tileset's drawing offset. */
  readonly offset: Point;
  /** Whether a tile layer draws it at the size of a cell. */
  readonly fitsGrid: boolean;
}

/** Whether the tile, on a tile layer, covers just its own cell. */
export function fillsOneCell({ shapes, size, offset, fitsGrid }: TileShapes, map: TiledMap): boolean {
  const isInside = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= size.x && y <= size.y;
  const isCellSized = fitsGrid || (size.x === map.tilewidth && size.y === map.tileheight);
  return isCellSized && offset.x === 0 && offset.y === 0 && shapes.every(({ outline }) => outline.every(isInside));
}

/** A tile larger than a cell stands on the cell's bottom left corner. `gid` holds the flips. */
export function shapesInCell(tile: TileShapes, gid: number, cell: Point, map: TiledMap): Shape[] {
  const drawn = tile.fitsGrid ? { x: map.tilewidth, y: map.tileheight } : tile.size;
  const size = gid & FLIPPED_DIAGONALLY ? { x: drawn.y, y: drawn.x } : drawn;
  const left = cell.x * map.tilewidth + tile.offset.x;
  const top = (cell.y + 1) * map.tileheight + tile.offset.y - size.y;
  return placed(tile, gid, (across, down) => ({ x: left + across * size.x, y: top + down * size.y }));
}

/** `box` is the object's outline, from its top left corner clockwise. */
export function shapesInBox(tile: TileShapes, gid: number, [corner, right, , below]: readonly Point[]): Shape[] {
  const { size, offset } = tile;
  return placed(tile, gid, (across, down) => {
    const [along, under] = [across + offset.x / size.x, down + offset.y / size.y];
    return {
      x: corner.x + along * (right.x - corner.x) + under * (below.x - corner.x),
      y: corner.y + along * (right.y - corner.y) + under * (below.y - corner.y),
    };
  });
}

/** `place` takes a point of the flipped picture, from 0 to 1 on each axis. */
function placed({ shapes, size }: TileShapes, gid: number, place: (across: number, down: number) => Point): Shape[] {
  return shapes.map(({ outline, isClosed }) => ({
    isClosed,
    outline: outline.map(({ x, y }) => {
      const [across, down] = gid & FLIPPED_DIAGONALLY ? [y / size.y, x / size.x] : [x / size.x, y / size.y];
      return place(gid & FLIPPED_ACROSS ? 1 - across : across, gid & FLIPPED_DOWN ? 1 - down : down);
    }),
  }));
}
