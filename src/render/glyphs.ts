/** What a character stands for. The caller chooses its colour. */
export type Ink = 'ground' | 'terrain' | 'wall' | 'path' | 'start' | 'goal' | 'open' | 'closed' | 'avoided' | 'portal';

export type Glyph = readonly [ink: Ink, text: string];

/** What stands on a cell. */
export type Overlay = (x: number, y: number) => Glyph | undefined;
