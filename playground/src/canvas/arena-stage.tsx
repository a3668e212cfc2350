/** The Game view's canvas, which also runs the game: each frame that it draws moves the crowd on. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from 'wayfast';
import type { Arena } from '../model/arena.js';
import { change, scene } from '../state/store.js';
import { palette } from '../state/theme.js';
import { ArenaPainter } from './arena-painter.js';
import { Camera, distance, type Viewport } from './camera.js';
import { ARROWS, type Drag, type Handlers } from './gestures.js';
import { type Context, Stage } from './stage.js';

const KEYS = 'Arrows move the target. Enter opens or shuts the door nearest to it. + and − zoom.';
const LARGEST_CELL = 60;
/** In cells. */
const DOOR_REACH = 1.3;
const LONGEST_FRAME_SECONDS = 0.05;

export const isPaused = signal(matchMedia('(prefers-reduced-motion: reduce)').matches);

interface ArenaProps {
  readonly arena: Arena;
  /** Called with the milliseconds that each frame spent planning. */
  onFrame(planning: number): void;
}

export function ArenaStage({ arena, onFrame }: ArenaProps): VNode {
  const parts = useMemo(() => {
    const camera = new Camera(arena.board.geometry, LARGEST_CELL);
    return { camera, handlers: handlersFor(arena), draw: painterFor(arena, onFrame) };
  }, [arena, onFrame]);
  return <Stage label="Game" keys={KEYS} {...parts} />;
}

function handlersFor(arena: Arena): Handlers {
  function nearestDoor({ x, y }: Point): { door: number; gap: number } {
    const gaps = arena.doors.map((cells) =>
      Math.min(...cells.map((cell) => distance(cell, { x: x - 0.5, y: y - 0.5 }))),
    );
    return { door: gaps.indexOf(Math.min(...gaps)), gap: Math.min(...gaps) };
  }
  function toggle(door: number): void {
    const { game } = scene.value;
    const shut = game.shut.includes(door) ? game.shut.filter((other) => other !== door) : [...game.shut, door];
    change({ game: { ...game, shut } });
  }
  const aim = ({ x, y }: Point): void => arena.aimAt({ x: Math.floor(x), y: Math.floor(y) });
  const nothing = (): void => undefined;
  return {
    grab(place): Drag | undefined {
      if (nearestDoor(place).gap < DOOR_REACH) return undefined;
      aim(place);
      return { move: aim, end: nothing, cancel: nothing };
    },
    tap: (place) => toggle(nearestDoor(place).door),
    hover(place): string {
      if (place) aim(place);
      return place && nearestDoor(place).gap < DOOR_REACH ? 'pointer' : 'crosshair';
    },
    key({ key }): boolean {
      const { target } = arena;
      const arrow = ARROWS[key];
      // The target hops over walls, which are at most three cells thick.
      for (let hop = 1; arrow && hop <= 4 && arena.target === target; hop++) {
        arena.aimAt({ x: target.x + arrow.x * hop, y: target.y + arrow.y * hop });
      }
      if (key === 'Enter') toggle(nearestDoor({ x: target.x + 0.5, y: target.y + 0.5 }).door);
      return arrow !== undefined || key === 'Enter';
    },
  };
}

function painterFor(arena: Arena, onFrame: ArenaProps['onFrame']): (context: Context, viewport: Viewport) => boolean {
  const painter = new ArenaPainter(arena);
  let before = performance.now();

  return (context, viewport) => {
    const { game } = scene.value;
    const now = performance.now();
    arena.shutOnly(game.shut);
    arena.setCrowd(game.agents);
    if (!isPaused.value) onFrame(arena.advance(Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS)));
    before = now;
    painter.draw(context, viewport, palette.value, game);
    return true;
  };
}
