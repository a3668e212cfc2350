/** The scene's map, with one search on it. */
import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { Point, Portal } from 'wayfast';
import { cssColour } from '../../../src/render/index.js';
import { type Board, samePoint } from '../model/board.js';
import { portalsAt } from '../model/links.js';
import { clamp } from '../model/numbers.js';
import { cellName } from '../model/scene.js';
import { eventAt, NO_EVENT } from '../model/trace.js';
import { formatCost } from '../model/words.js';
import { activeTool, cellsUnderBrush, cursor, isBrush, type Tool } from '../state/editing.js';
import { crossings, wayShown } from '../state/linking.js';
import { isPlaying, stepWithin, view } from '../state/playback.js';
import { type Outcome, outcomes } from '../state/solving.js';
import { scene } from '../state/store.js';
import { palette } from '../state/theme.js';
import { centreOf, drawCosts, drawScores, showsScores, unitOnScreen } from './annotations.js';
import { Axes } from './axes.js';
import { boardHandlers, endRadius, unitSize } from './board-handlers.js';
import { BoardPainter, outlineCells } from './board-painter.js';
import { Camera, type Viewport } from './camera.js';
import { drawPortals, drawSeams } from './link-marks.js';
import { drawEnd, drawRing, drawRoute } from './shapes.js';
import { type Context, Stage } from './stage.js';
import { StepFollower } from './step-follower.js';

const LARGEST_CELL = 150;
const MOVING_KEYS = 'Arrows move the cursor. S and G put the start and the goal there. + and − zoom.';

/** Each map keeps its place from view to view, and through undo. */
const cameras = new WeakMap<Board, Camera>();

function currentTool(): Tool {
  return view.value === 'map' ? activeTool() : 'pan';
}

export function BoardStage({ search = 0, label }: { readonly search?: number; readonly label: string }): VNode {
  const board = useComputed(() => scene.value.board).value;
  const camera = cameras.get(board) ?? new Camera(board.geometry, LARGEST_CELL);
  cameras.set(board, camera);
  const handlers = useMemo(() => boardHandlers(camera, currentTool), [camera]);
  const painter = useMemo(() => new BoardPainter(board), [board]);
  const follower = useMemo(() => new StepFollower(), []);
  const shown = useSignal<Viewport | undefined>(undefined);
  const draw = useCallback(
    (context: Context, viewport: Viewport): undefined => {
      if (scene.value.board !== board) return;
      const outcome = outcomes.value[search] ?? {};
      drawScene(context, viewport, painter, outcome);
      if (!shown.peek()?.equals(viewport)) shown.value = viewport;
      // Stepping by hand keeps the current node in view.
      const taken = view.value === 'steps' && !isPlaying.value ? outcome.playhead?.taken : undefined;
      const cell = taken && board.pointOf(taken.node);
      follower.follow(camera, viewport, cell && board.geometry.centre(cell.x, cell.y));
    },
    [board, camera, painter, follower, search],
  );
  const editingKeys =
    board.kind === 'maze'
      ? 'Shift and an arrow changes that wall.'
      : 'Enter uses the tool, and Shift with the arrows paints.';
  const keys = view.value === 'map' ? `${MOVING_KEYS} ${editingKeys}` : MOVING_KEYS;
  return (
    <Stage label={label} keys={keys} camera={camera} handlers={handlers} draw={draw}>
      {view.value !== 'map' && <Axes shown={shown} />}
      <CellReadout search={search} />
    </Stage>
  );
}

function CellReadout({ search }: { readonly search: number }): VNode {
  const { board, links } = scene.value;
  const at = cursor.value;
  const facts: string[] = [];
  if (at && board.contains(at)) {
    const cost = board.costOf(board.cellOf(at));
    const playhead = outcomes.value[search]?.playhead;
    const event = playhead?.seek(stepWithin(playhead.length)).eventOf(board.cellOf(at)) ?? NO_EVENT;
    facts.push(cellName(scene.value, at), cost === Infinity ? 'wall' : `cost ${formatCost(cost)}`);
    facts.push(...portalFacts(portalsAt(links, at), at));
    if (playhead && event !== NO_EVENT) {
      const scores = eventAt(playhead.trace, event);
      facts.push(...(['g', 'h', 'f'] as const).map((score) => `${score} ${formatCost(scores[score])}`));
    }
  }
  return (
    <output class="cell-readout" aria-label="Cell under the cursor">
      {facts.join(' · ')}
    </output>
  );
}

function portalFacts(portals: readonly Portal[], at: Point): string[] {
  if (portals.length === 0) return [];
  const leaving = portals.filter(({ from }) => samePoint(from, at));
  const [{ from, to, cost }, ...others] = leaving.length > 0 ? leaving : portals;
  const way = leaving.length > 0 ? `to ${cellName(scene.value, to)}` : `from ${cellName(scene.value, from)}`;
  return [`portal ${way} for ${formatCost(cost)}${others.length > 0 ? `, and ${others.length} more` : ''}`];
}

function drawScene(context: Context, viewport: Viewport, painter: BoardPainter, { playhead, result }: Outcome): void {
  const { board, start, goals } = scene.value;
  const colours = palette.value;
  const size = unitSize();
  const onScreen = (cell: Point): Point => centreOf(board, viewport, cell, size);
  const lineWidth = clamp(viewport.scale * 0.2, 2.5, 6);
  const isClose = showsScores(viewport);
  const hasScores = playhead && (isClose || view.value === 'steps');

  playhead?.seek(stepWithin(playhead.length));
  painter.draw(context, viewport, colours, playhead);
  drawCosts(context, viewport, board, colours, hasScores ? playhead : undefined);
  const taken = playhead && playhead.step < playhead.length ? playhead.taken : undefined;
  const isOver = !playhead || playhead.step === playhead.length;
  const { path, portals } = wayShown({ playhead, result });
  if (hasScores && !isClose) drawScores(context, viewport, board, colours, playhead);
  drawSeams(context, viewport, colours);
  for (const line of crossings.value.linesOf(path, portals)) {
    const points = line.map((place) => unitOnScreen(viewport, place, size));
    drawRoute(context, colours, points, isOver ? lineWidth : lineWidth * 0.6);
  }
  if (hasScores && isClose) drawScores(context, viewport, board, colours, playhead);
  drawPortals(context, viewport, colours);
  if (taken)
    drawRing(context, colours, centreOf(board, viewport, board.pointOf(taken.node)), clamp(viewport.scale / 2, 8, 19));

  const at = cursor.value;
  if (at && board.contains(at)) {
    const hasBrush = board.kind === 'grid' && isBrush(currentTool());
    outlineCells(context, viewport, board, hasBrush ? cellsUnderBrush(at) : [at], colours.ink, 1);
  }
  // The start comes last, so that no goal hides it.
  for (const [index, end] of [...goals, start].entries()) {
    const role = index < goals.length ? 'goal' : 'start';
    if (size > 1) {
      const corner = viewport.toScreen(end);
      context.beginPath();
      context.roundRect(corner.x, corner.y, size * viewport.scale, size * viewport.scale, viewport.scale / 4);
      context.fillStyle = `${cssColour(colours[role])}55`;
      context.fill();
    }
    drawEnd(context, colours, role, onScreen(end), endRadius(viewport));
  }
}
