/** The exercise, with one search on it. */
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { hasTrait } from '../../../src/core/names.js';
import { cssColour } from '../../../src/render/index.js';
import { sheetOf } from '../model/exercise.js';
import type { GraphOutcome } from '../model/exercise-search.js';
import { graph, graphOutcomes, methods, newEdge, selected } from '../state/exercise.js';
import { stepWithin } from '../state/playback.js';
import { palette } from '../state/theme.js';
import { Camera, type Viewport } from './camera.js';
import { GRAPH_HANDLERS } from './graph-handlers.js';
import { drawEdge, drawGraph } from './graph-painter.js';
import { GraphShapes } from './graph-shapes.js';
import { type Context, Stage } from './stage.js';
import { StepFollower } from './step-follower.js';

const LARGEST_SCALE = 16;
const VIEWING_KEYS = 'Arrows pan. + and − zoom.';
const EDITING_KEYS = 'Arrows move the selected node. Delete removes what is selected. + and − zoom.';

const sheetWidth = computed(() => graph.value.width);
const camera = computed(() => new Camera(sheetOf(sheetWidth.value), LARGEST_SCALE));

export function GraphStage({ search = 0, label }: { readonly search?: number; readonly label: string }): VNode {
  const follower = useMemo(() => new StepFollower(), []);
  const draw = useCallback(
    (context: Context, viewport: Viewport): undefined => {
      drawSearch(context, viewport, search);
      // Stepping keeps the current node in view.
      const taken = graph.value.mode === 'steps' ? graphOutcomes.value[0].playhead.taken : undefined;
      follower.follow(camera.value, viewport, taken && graph.value.nodes[taken.node]);
    },
    [follower, search],
  );
  const keys = graph.value.mode === 'edit' ? EDITING_KEYS : VIEWING_KEYS;
  return <Stage label={label} keys={keys} camera={camera.value} handlers={GRAPH_HANDLERS} draw={draw} />;
}

/** In the direction of the edges. */
function pathShown({ playhead, result }: GraphOutcome): number[] {
  if (playhead.step === playhead.length) return result.path;
  return playhead.taken?.backward ? playhead.pathToTaken().reverse() : playhead.pathToTaken();
}

function drawSearch(context: Context, viewport: Viewport, search: number): void {
  const exercise = graph.value;
  const outcome = graphOutcomes.value[search];
  if (!outcome) return;
  const isEditing = exercise.mode === 'edit';
  const shapes = new GraphShapes(exercise, viewport);
  const playhead = isEditing ? undefined : outcome.playhead.seek(stepWithin(outcome.playhead.length));
  if (isEditing) {
    const { width, height } = sheetOf(exercise.width * viewport.scale);
    context.strokeStyle = cssColour(palette.value.street);
    context.strokeRect(viewport.left, viewport.top, width, height);
  }
  if (newEdge.value) {
    const from = shapes.cards[newEdge.value.from];
    const line = { from, control: from, to: viewport.toScreen(newEdge.value.to) };
    drawEdge(context, line, palette.value.ink, 2, exercise.directed ? shapes.textSize : 0);
  }
  drawGraph(context, {
    exercise,
    shapes,
    palette: palette.value,
    playhead,
    showsEstimates: isEditing || hasTrait(methods.value[search].algorithm, 'heuristic'),
    path: isEditing ? outcome.result.path : pathShown(outcome),
    selected: selected.value,
  });
}
