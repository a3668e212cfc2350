/** Every colour that a cell can have, worked out once, so that a million cells are coloured by look-up. */
import { type Colour, cssColour, mix } from '../../../src/render/index.js';
import type { Playhead } from '../model/playhead.js';
import { BACKWARD, isExpansion, NO_EVENT } from '../model/trace.js';
import type { Palette } from './palette.js';

const TERRAIN_SHADES = 16;
const CHEAP = TERRAIN_SHADES;
const WALL = TERRAIN_SHADES + 1;
/** CLOSED deepens from the first node to the last, which shows how the search spread. */
const CLOSED_SHADES = 24;
/** Unmarked, then OPEN and the shades of CLOSED for each half of a search. */
const MARKS = 1 + 2 * (1 + CLOSED_SHADES);
const MAX_BRUSH_COST = 9;
/** A small patch needs a deeper colour than a whole cell. */
const PATCH_DEEPENING = 0.4;

export class CellColours {
  readonly css: readonly string[];
  /** As `ImageData` holds them. */
  readonly pixels: Uint32Array;
  readonly wall = WALL * MARKS;
  private readonly patches: readonly string[];
  private readonly shadesPerLog: number;

  constructor(
    readonly palette: Palette,
    highestCost: number,
    /** From afar a cell has one colour, which must show both its terrain and its mark. */
    terrainShare: number = 0,
  ) {
    this.shadesPerLog = (TERRAIN_SHADES - 1) / Math.log(Math.max(highestCost, MAX_BRUSH_COST));
    const colours = Array.from({ length: (WALL + 1) * MARKS }, (_, ink) =>
      colourOf(palette, Math.floor(ink / MARKS), ink % MARKS, terrainShare),
    );
    this.css = colours.map(cssColour);
    this.patches = Array.from({ length: WALL }, (_, shade) =>
      cssColour(mix(colours[shade * MARKS], palette.expensiveGround, shade === CHEAP ? 0 : PATCH_DEEPENING)),
    );
    const bytes = colours.flatMap((colour) => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 0xff]);
    this.pixels = new Uint32Array(Uint8Array.from(bytes).buffer);
  }

  inkOf(cost: number, cell: number, playhead: Playhead | undefined): number {
    if (cost === Infinity) return this.wall;
    const shade = cost === 1 ? 0 : cost < 1 ? CHEAP : this.shadeOf(cost);
    const event = playhead ? playhead.eventOf(cell) : NO_EVENT;
    if (!playhead || event === NO_EVENT) return shade * MARKS;
    const { trace } = playhead;
    const half = trace.kinds[event] & BACKWARD ? 1 + CLOSED_SHADES : 0;
    const age = isExpansion(trace, event) ? 1 + Math.floor((event / trace.kinds.length) * CLOSED_SHADES) : 0;
    return shade * MARKS + 1 + half + age;
  }

  /** The colour of the patch that shows a cell's terrain, if it has any and the search has shaded it. */
  patchOf(cost: number, cell: number, playhead: Playhead): string | undefined {
    if (cost === 1 || cost === Infinity || playhead.eventOf(cell) === NO_EVENT) return undefined;
    return this.patches[cost < 1 ? CHEAP : this.shadeOf(cost)];
  }

  /** Undo can bring back a higher cost than any that the map had when these colours were made. */
  private shadeOf(cost: number): number {
    return Math.min(Math.ceil(Math.log(cost) * this.shadesPerLog - 1e-9), TERRAIN_SHADES - 1);
  }
}

function colourOf(palette: Palette, shade: number, mark: number, terrainShare: number): Colour {
  if (shade === WALL) return palette.wall;
  const costShare = shade === CHEAP ? 0 : (shade / (TERRAIN_SHADES - 1)) ** 1.5;
  if (mark === 0)
    return shade === CHEAP ? palette.cheapGround : mix(palette.ground, palette.expensiveGround, costShare * 0.8);
  const age = (mark - 1) % (1 + CLOSED_SHADES);
  const [open, first, last] =
    mark - 1 > CLOSED_SHADES
      ? [palette.backOpen, palette.backClosedFirst, palette.backClosedLast]
      : [palette.open, palette.closedFirst, palette.closedLast];
  if (age === 0) return mix(open, palette.ground, 0.18);
  return mix(mix(first, last, age / CLOSED_SHADES), palette.expensiveGround, Math.sqrt(costShare) * terrainShare);
}
