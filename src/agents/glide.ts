import { type Body, shorterWay } from './map.js';

/** A glide that gains less than this share of its stride is caught on a wall. */
const LEAST_GAIN = 0.1;

/**
 * A unit that stops and blocks becomes a wall at once, which puts its neighbours outside it. The user is not shown that
 * jump, but a copy of the body that goes there at the unit's own speed.
 */
export class Glide {
  constructor(readonly shown: Body) {}

  /** Says whether it is over. */
  advance(body: Body, stride: number): boolean {
    const { shown } = this;
    const { periodX, periodY } = body.map.geometry;
    const dx = shorterWay(body.x - shown.x, periodX);
    const dy = shorterWay(body.y - shown.y, periodY);
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance <= stride) return true;
    shown.slide((dx * stride) / distance, (dy * stride) / distance);
    const leftX = shorterWay(body.x - shown.x, periodX);
    const leftY = shorterWay(body.y - shown.y, periodY);
    return distance - Math.sqrt(leftX * leftX + leftY * leftY) <= LEAST_GAIN * stride;
  }
}
