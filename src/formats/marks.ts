/** Reads the letters that mark a start and goals. */
import type { Point } from '../core/types.js';
import type { Position, Source } from './source.js';

/** Far more than anyone draws, and few enough to hold as objects. */
const MAX_GOALS = 2 ** 20;

export function isMark(text: string): boolean {
  return /^([seg]|start|end|goal)$/i.test(text);
}

export class Marks {
  private start: Point | undefined;
  private startPosition: Position = {};
  private readonly goals: Point[] = [];

  constructor(private readonly source: Source) {}

  /** Records the text if it is a mark, and says whether it was. */
  take(text: string, x: number, y: number, position: Position): boolean {
    if (!isMark(text)) return false;
    if (text[0].toLowerCase() !== 's') {
      if (this.goals.push({ x, y }) <= MAX_GOALS) return true;
      throw this.source.error(`more than ${MAX_GOALS} goals are marked.`, position, 'too-large');
    }
    if (this.start) {
      const { line, column } = this.startPosition;
      throw this.source.error(`a second start; the first is on line ${line}, column ${column}. Keep one.`, position);
    }
    this.start = { x, y };
    this.startPosition = position;
    return true;
  }

  get ends(): { start: Point | undefined; goals: Point[] } {
    return { start: this.start, goals: this.goals };
  }
}
