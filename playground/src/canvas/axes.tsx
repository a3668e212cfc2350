/** A map's column and row numbers, just outside its edges or, where those are off the canvas, outside the canvas. */
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { scene } from '../state/store.js';
import type { Viewport } from './camera.js';

/** Pixels from one number to the next. */
const LEAST_GAP = { x: 26, y: 15 };
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

export function Axes({ shown }: { readonly shown: ReadonlySignal<Viewport | undefined> }): VNode {
  const viewport = shown.value;
  const { board, cartesian } = scene.value;
  // The style sheet makes room for it, which must not wait for the first frame.
  if (!viewport) return <div class="axes" />;
  const { geometry } = board;
  const origin = viewport.toScreen(geometry.centre(0, 0));
  // Every second line of hexagons is shifted, so lines are measured two apart.
  const third = viewport.toScreen(geometry.centre(2, 2));

  function ticks(axis: 'x' | 'y', count: number, extent: number): { at: number; label: number }[] {
    const pitch = (third[axis] - origin[axis]) / 2;
    const stride = STRIDES.find((lines) => lines * pitch >= LEAST_GAP[axis] * (count > 1000 ? 1.5 : 1)) ?? count;
    return Array.from({ length: count }, (_, line) => ({
      at: origin[axis] + line * pitch,
      label: !cartesian ? line : axis === 'x' ? line + 1 : count - line,
    })).filter(({ at, label }) => label % stride === 0 && at >= 0 && at <= extent);
  }
  const left = Math.max(viewport.left, 0);
  const bottom = Math.min(viewport.top + geometry.height * viewport.scale, viewport.height);
  return (
    <div class="axes" aria-hidden="true">
      {ticks('x', board.width, viewport.width).map(({ at, label }) => (
        <span key={label} class="x" style={{ left: `${at}px`, top: `${Math.max(bottom, 0)}px` }}>
          {label}
        </span>
      ))}
      {ticks('y', board.height, viewport.height).map(({ at, label }) => (
        <span key={`y${label}`} class="y" style={{ left: `${Math.min(left, viewport.width)}px`, top: `${at}px` }}>
          {label}
        </span>
      ))}
    </div>
  );
}
