import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { boardName, canSlide, placeOf, readBoard } from '../model/puzzle.js';
import { TextField } from './controls.js';

const TILES = [1, 2, 3, 4, 5, 6, 7, 8];

interface BoardProps {
  readonly tiles: readonly number[];
  readonly goal: readonly number[];
  onSlide(tile: number): void;
}

/** The tiles keep their order in the page and are moved by style, so that they are seen to slide. */
export function PuzzleBoard({ tiles, goal, onSlide }: BoardProps): VNode {
  return (
    <fieldset class="tiles" aria-label={`Board ${boardName(tiles)}`}>
      {TILES.map((tile) => {
        const { column, row } = placeOf(tiles, tile);
        return (
          <button
            key={tile}
            type="button"
            class={tiles.indexOf(tile) === goal.indexOf(tile) ? 'home' : undefined}
            aria-label={`Tile ${tile}`}
            aria-disabled={!canSlide(tiles, tile)}
            style={{ '--column': column, '--row': row }}
            onClick={() => canSlide(tiles, tile) && onSlide(tile)}
          >
            {tile}
          </button>
        );
      })}
    </fieldset>
  );
}

export function SmallBoard({ tiles }: { readonly tiles: readonly number[] }): VNode {
  return (
    <div class="small-board" role="img" aria-label={boardName(tiles)}>
      {tiles.map((tile) => (
        <span key={tile}>{tile || ''}</span>
      ))}
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly tiles: readonly number[];
  onChange(tiles: number[]): void;
}

/** A board as text. What is typed is used as soon as it is a whole board, and is kept until the board is replaced. */
export function BoardField({ label, tiles, onChange }: FieldProps): VNode {
  const name = boardName(tiles);
  const draft = useSignal<{ readonly text: string; readonly of: string } | undefined>(undefined);
  const text = draft.value?.of === name ? draft.value.text : name;
  const isUnfinished = !readBoard(text);
  return (
    <>
      <TextField
        label={label}
        value={text}
        aria-invalid={isUnfinished}
        onInput={({ currentTarget: { value } }) => {
          const typed = readBoard(value) ?? [...tiles];
          draft.value = { text: value, of: boardName(typed) };
          if (boardName(typed) !== name) onChange(typed);
        }}
      />
      {isUnfinished && <p class="hint">Type each of 1 to 8 once, row by row, with 0 or _ for the gap.</p>}
    </>
  );
}
