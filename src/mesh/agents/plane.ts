import type { Point } from '../../core/types.js';
import type { Spot } from '../input.js';
import type { Point3 } from '../types.js';

/** A point of the agents' plane, on a face of the mesh or, if it is off the mesh, near one. */
export interface Position extends Spot {
  readonly face: number;
}

/** Converts between the agents' plane, the mesh's units and the user's coordinates. */
export class Plane {
  constructor(
    /** In units. */
    private readonly origin: Point,
    readonly unitsPerCell: number,
    private readonly scale: number,
    readonly is3D: boolean,
  ) {}

  unitsX(x: number): number {
    return x * this.unitsPerCell + this.origin.x;
  }

  unitsY(y: number): number {
    return y * this.unitsPerCell + this.origin.y;
  }

  toUnits({ x, y }: Point): Point {
    return { x: this.unitsX(x), y: this.unitsY(y) };
  }

  spotInUnits({ x, y, height }: Spot): Spot {
    return { x: this.unitsX(x), y: this.unitsY(y), height: height * this.unitsPerCell };
  }

  fromUnits({ x, y, height = 0 }: Point & Partial<Spot>): Spot {
    const { origin, unitsPerCell } = this;
    return { x: (x - origin.x) / unitsPerCell, y: (y - origin.y) / unitsPerCell, height: height / unitsPerCell };
  }

  /** Where `given` is the user's own point for this spot, it is not changed by rounding. */
  toUser(spot: Spot, given?: Point): Point | Point3 {
    const { scale } = this;
    const { x, y, height } = this.spotInUnits(spot);
    if (!this.is3D) return { x: given?.x ?? x / scale, y: given?.y ?? y / scale };
    return {
      x: given?.x ?? x / scale,
      y: Math.round(height) / scale + 0,
      z: (given as Point3 | undefined)?.z ?? y / scale,
    };
  }
}
