import type { VNode } from 'preact';
import { boardName, canSlide, placeOf, readBoard } from '../model/puzzle.js';
import { DraftField } from './draft-field.js';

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
  onChange(tiles: readonly number[]): void;
}

export function BoardField({ label, tiles, onChange }: FieldProps): VNode {
  const hint = 'Type each of 1 to 8 once, row by row, with 0 or _ for the gap.';
  return <DraftField {...{ label, hint, onChange }} value={tiles} write={boardName} read={readBoard} />;
}
