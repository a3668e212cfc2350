/** A canvas that can be panned and zoomed, and that redraws, once a frame at most, when a signal that it read changes. */
import { effect, useSignal } from '@preact/signals';
import { Maximize, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/controls.js';
import type { Camera, Viewport } from './camera.js';
import { Gestures, type Handlers, ZOOM_STEP } from './gestures.js';

export type Context = CanvasRenderingContext2D;

interface StageProps {
  readonly label: string;
  /** Which keys do what, for those who cannot use a pointer. */
  readonly keys: string;
  readonly camera: Camera;
  readonly handlers: Handlers;
  /** Draws in CSS pixels. Returning true asks for another frame. */
  draw(context: Context, viewport: Viewport): boolean | undefined;
  readonly children?: ComponentChildren;
}

export function Stage({ label, keys, camera, handlers, draw, children }: StageProps): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  const latest = useRef({ camera, handlers });
  latest.current = { camera, handlers };
  const viewport = (): Viewport => latest.current.camera.viewport(size.value);

  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const listening = new AbortController();
    new Gestures(canvas, () => ({ ...latest.current, viewport: viewport() })).listen(listening.signal);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      size.value = { width: contentRect.width, height: contentRect.height };
    });
    observer.observe(canvas);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);

  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    return onFrames(
      () => size.value.width > 0 && draw(clearedContext(canvas, size.value), camera.viewport(size.value)),
    );
  }, [draw, camera]);

  return (
    <div class="stage">
      <canvas ref={element} tabIndex={0} aria-label={label} aria-description={keys} />
      <p class="keys" aria-hidden="true">
        {keys}
      </p>
      {children}
      <div class="zoom">
        <IconButton icon={Plus} label="Zoom in" onClick={() => camera.zoomBy(viewport(), ZOOM_STEP)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => camera.zoomBy(viewport(), 1 / ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Show the whole map" onClick={() => camera.fit()} />
      </div>
    </div>
  );
}

/** Sizes a canvas for the screen's pixels, and clears it. */
export function clearedContext(
  canvas: HTMLCanvasElement,
  size: { readonly width: number; readonly height: number },
): Context {
  const [width, height] = [size.width, size.height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as Context;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  return context;
}

/** The effect's first run draws, and so learns what to watch; its second only schedules the next frame. */
function onFrames(draw: () => boolean | undefined): () => void {
  let stopWatching: (() => void) | undefined;
  let booked = requestAnimationFrame(frame);
  function schedule(): void {
    cancelAnimationFrame(booked);
    booked = requestAnimationFrame(frame);
  }
  function frame(): void {
    let isDrawn = false;
    stopWatching?.();
    stopWatching = effect(() => {
      if (isDrawn || draw()) schedule();
      isDrawn = true;
    });
  }
  return () => {
    cancelAnimationFrame(booked);
    stopWatching?.();
  };
}
