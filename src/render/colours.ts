/** `0xrrggbb`. */
export type Colour = number;

/** Blue against orange, and light against dark, so that colour-blind readers can tell them apart. */
export const COLOURS = {
  paper: 0xffffff,
  ground: 0xf6f4ee,
  costlyGround: 0xb8935a,
  tile: 0xedeadf,
  seam: 0xe2ded2,
  wall: 0x2b3240,
  avoided: 0x9aa0ab,
  otherPath: 0xf5b183,
  path: 0xe8590c,
  start: 0x0b8a66,
  goal: 0xb5207c,
  portal: 0x5f3dc4,
  open: 0x5ba3e6,
  closed: 0xbcd9f5,
} as const;

/** The colour that lies `share` of the way from one to another. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const level = (from >> shift) & 0xff;
    mixed |= Math.round(level + (((to >> shift) & 0xff) - level) * share) << shift;
  }
  return mixed;
}

export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
