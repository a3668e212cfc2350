/** The scene and its history. Changes add up to one undo step until `commit`. */
import { batch, signal } from '@preact/signals';
import { Board, MAX_CELLS } from '../model/board.js';
import { firstScene } from '../model/examples.js';
import { NO_LINKS } from '../model/links.js';
import type { Level, Scene } from '../model/scene.js';

const MOST_UNDO_STEPS = 200;
const MOST_CELLS_KEPT = 2 * MAX_CELLS;

/** A scene to go back to, with the values that its board's changed cells had. */
interface UndoStep {
  readonly scene: Scene;
  readonly cells: Map<number, number>;
}

/** Replaced on every change, edits to its board included. */
export const scene = signal<Scene>(firstScene());
export const past = signal<readonly UndoStep[]>([]);
export const future = signal<readonly UndoStep[]>([]);
/** Set in the middle of a stroke or a drag. */
export const pending = signal<UndoStep | undefined>();

export function adjust(patch: Partial<Scene>): void {
  batch(() => {
    pending.value ??= { scene: scene.value, cells: new Map() };
    scene.value = { ...scene.value, ...patch };
  });
}

export function setCell(cell: number, value: number): void {
  const { board } = scene.value;
  const before = board.cells[cell];
  if (before === value) return;
  board.set(cell, value);
  adjust({});
  const { cells } = pending.value as UndoStep;
  if (!cells.has(cell)) cells.set(cell, before);
}

export function commit(): void {
  const undoStep = pending.value;
  if (!undoStep) return;
  batch(() => {
    past.value = withinLimits([...past.value, undoStep]);
    future.value = [];
    pending.value = undefined;
  });
}

export function cancel(): void {
  batch(() => {
    if (pending.value) restore(pending.value);
    pending.value = undefined;
  });
}

export function change(patch: Partial<Scene>): void {
  batch(() => {
    adjust(patch);
    commit();
  });
}

/** Joins changes that follow each other, such as those of a held key, into one undo step. */
export class ChangeRun {
  private undoStep: UndoStep | undefined;

  /** Any other change, or an undo, since the last one starts a new step. */
  add(makeChange: () => void): void {
    batch(() => {
      if (this.undoStep && this.undoStep === past.value.at(-1) && !pending.value) {
        pending.value = this.undoStep;
        past.value = past.value.slice(0, -1);
      }
      makeChange();
      commit();
    });
    this.undoStep = past.value.at(-1);
  }

  end(): void {
    this.undoStep = undefined;
  }
}

export function openLevel({ name, data, links = NO_LINKS, start, goals, diagonal, cartesian = false }: Level): void {
  const movement = { ...scene.value.movement, diagonal, size: 1 };
  change({ name, board: new Board(data), links, start, goals, movement, cartesian });
}

/** Takes one step from `past` to `future`, or back. */
export function moveUndoStep(from: typeof past, to: typeof past): void {
  const undoStep = from.value.at(-1);
  if (!undoStep || pending.value) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, restore(undoStep)];
  });
}

/** Returns the step that reverses it. */
function restore(undoStep: UndoStep): UndoStep {
  const { board } = undoStep.scene;
  const wayBack = { scene: scene.value, cells: new Map<number, number>() };
  for (const [cell, value] of undoStep.cells) {
    wayBack.cells.set(cell, board.cells[cell]);
    board.set(cell, value);
  }
  scene.value = { ...undoStep.scene };
  return wayBack;
}

function withinLimits(history: readonly UndoStep[]): UndoStep[] {
  const boards = new Set<Board>();
  let cells = 0;
  const lastDropped = history.findLastIndex(({ scene: { board } }) => {
    if (!boards.has(board)) cells += board.cells.length;
    boards.add(board);
    return cells > MOST_CELLS_KEPT;
  });
  return history.slice(lastDropped + 1).slice(-MOST_UNDO_STEPS);
}
