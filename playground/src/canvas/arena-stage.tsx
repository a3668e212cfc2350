/** The Game view's canvas, which also runs the game: each frame that it draws moves the crowd on. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Arena } from '../model/arena.js';
import { type GameTool, gameCursor, gameTool, isPaused, matchScene, selection, selectionBox } from '../state/game.js';
import { scene } from '../state/store.js';
import { palette } from '../state/theme.js';
import { arenaHandlers } from './arena-handlers.js';
import { ArenaPainter } from './arena-painter.js';
import { Camera, type Viewport } from './camera.js';
import { type Context, Stage } from './stage.js';

const KEYS: Readonly<Record<GameTool, string>> = {
  lead: 'Arrows move the target. Enter opens or shuts the door nearest to it. + and − zoom.',
  select: 'Arrows move, and with Shift select. Enter sends the selection. A selects all, and Escape none.',
  build: 'Arrows move. Enter places or removes a building. + and − zoom.',
};
const LARGEST_CELL = 60;
const LONGEST_FRAME_SECONDS = 0.05;

interface ArenaProps {
  readonly arena: Arena;
  /** Called with the milliseconds that each frame spent planning. */
  onFrame(planning: number): void;
}

export function ArenaStage({ arena, onFrame }: ArenaProps): VNode {
  const parts = useMemo(() => {
    const camera = new Camera(arena.board.geometry, LARGEST_CELL);
    return { camera, handlers: arenaHandlers(arena, camera), draw: painterFor(arena, onFrame) };
  }, [arena, onFrame]);
  return <Stage label="Game" keys={KEYS[gameTool.value]} {...parts} />;
}

function painterFor(arena: Arena, onFrame: ArenaProps['onFrame']): (context: Context, viewport: Viewport) => boolean {
  const painter = new ArenaPainter(arena);
  let before = performance.now();

  return (context, viewport) => {
    const { game } = scene.value;
    const now = performance.now();
    matchScene(arena);
    // A paused game still plans, so that its figures follow orders, doors and buildings.
    onFrame(arena.advance(isPaused.value ? 0 : Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS)));
    before = now;
    painter.draw(context, viewport, palette.value, game, {
      selected: new Set(selection.value),
      box: selectionBox.value,
      cursor: gameTool.value === 'lead' ? undefined : gameCursor.value,
      isBuilding: gameTool.value === 'build',
    });
    return true;
  };
}
