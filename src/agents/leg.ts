/** One straight walk along a route. */
export class Leg {
  /** The cell to walk at. It is negative while the unit stands. */
  waypoint = -1;
  /** The point to walk at. */
  aimX = 0;
  aimY = 0;
  /** The cost of the route from that point on, and the cost of each cell of the way there. */
  costBeyond = 0;
  price = 0;
  /** A long leg holds for its first half. A short one is chosen again in each cell. */
  isLong = false;
  isLast = false;
  /** The route no longer serves, and the unit needs another. */
  isLost = false;
  /** If it is 0 or more, the unit turns this far before the point, wherever that lies in its cell. */
  turnsWithin = -1;
}
