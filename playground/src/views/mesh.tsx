/** Draw obstacles, and watch the search for the shortest path among them. */
import { Eraser, Move, Pentagon, RotateCcw, Square, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PathResult, Point } from 'wayfast';
import { Camera } from '../canvas/camera.js';
import { meshHandlers } from '../canvas/mesh-handlers.js';
import { drawMeshLevel } from '../canvas/mesh-painter.js';
import { Stage } from '../canvas/stage.js';
import { meshCode } from '../model/code.js';
import { EXAMPLE_LEVEL, FLOOR_SIZE, MAX_RADIUS } from '../model/mesh-level.js';
import { counted, formatCost } from '../model/words.js';
import {
  adjustLevel,
  changeLevel,
  draft,
  isUsingKeys,
  level,
  type MeshTool,
  meshCursor,
  meshTool,
  showsPolygons,
  solved,
  solveLevel,
} from '../state/mesh.js';
import { isPlaying, stepToRead } from '../state/playback.js';
import { commit } from '../state/store.js';
import { Button, Section, Slider, Switch } from '../ui/controls.js';
import { PlaybackControls } from '../ui/playback-controls.js';
import { describeOutcome, Key, PATH_ENTRY, Readout } from '../ui/readout.js';
import { Sentence } from '../ui/sentence.js';
import { SCREENSHOT, type ShareItems } from '../ui/share-items.js';
import { type ToolEntry, ToolPicker, UndoButtons } from '../ui/toolbar.js';

const LARGEST_SCALE = 200;
const TITLE = 'Navigation mesh';
const KEYS =
  'Arrows move, and with Shift carry an obstacle. Enter uses the tool. S and G place the ends. Delete erases.';
const TOOLS: readonly ToolEntry<MeshTool>[] = [
  ['box', 'Box', Square],
  ['polygon', 'Polygon', Pentagon],
  ['move', 'Move', Move],
  ['erase', 'Erase', Eraser],
];
const HINTS: Readonly<Record<MeshTool, readonly [atFirst: string, whileDrawing?: string]>> = {
  box: ['Drag to draw a box, or drag S or G. Press Play to watch the search.', 'Now choose the opposite corner.'],
  polygon: ['Click each corner of an obstacle in turn.', 'Click the next corner, or the first or last one to finish.'],
  move: ['Drag an obstacle, S or G. Drag the floor to pan.'],
  erase: ['Click an obstacle to remove it.'],
};
const PROBLEMS: Readonly<Partial<Record<NonNullable<PathResult['reason']>, string>>> = {
  'start-blocked': 'The body does not fit at the start. Drag S, or lower the radius.',
  'goal-blocked': 'The body does not fit at the goal. Drag G, or lower the radius.',
  'no-route': 'No way to the goal is wide enough for the body.',
};

const camera = new Camera(FLOOR_SIZE, LARGEST_SCALE);
const handlers = meshHandlers(camera);

export function MeshView(): VNode {
  const { obstacles, radius } = level.value;
  const answer = solved.value?.answer;
  const reason = answer?.result.reason;
  useEffect(() => level.subscribe(solveLevel), []);
  useEffect(() => meshTool.subscribe(() => (draft.value = [])), []);
  const subtitle = `${counted(obstacles.length, 'obstacle')} · ${counted(answer?.polygons.length ?? 0, 'polygon')}`;
  return (
    <>
      <div class="workspace mesh" aria-busy={solved.value?.level !== level.value}>
        <Readout title={TITLE} subtitle={subtitle} {...describeOutcome(answer)} problem={reason && PROBLEMS[reason]} />
        <Stage label="Mesh" keys={KEYS} camera={camera} handlers={handlers} draw={drawMeshLevel}>
          <CursorReadout />
        </Stage>
        <Key
          entries={[PATH_ENTRY, ['OPEN', 'open', 'dot'], ['CLOSED', 'dijkstra', 'line'], ['Too near', 'cheapGround']]}
        />
        <div class="toolbar">
          <ToolPicker tools={TOOLS} active={meshTool.value} onChoose={(tool) => (meshTool.value = tool)} />
          <div class="tool-options">
            <Slider
              label="Radius"
              value={radius}
              text={radius.toFixed(1)}
              range={[0, MAX_RADIUS, 0.1]}
              onChange={(next) => adjustLevel({ radius: next })}
              onSettle={commit}
            />
          </div>
          <UndoButtons />
        </div>
        <MeshSentence />
        <PlaybackControls length={answer?.taken.length ?? 0} />
      </div>
      <aside>
        <Section title="Level">
          <div class="row">
            <Button icon={RotateCcw} label="The example" onClick={() => changeLevel(EXAMPLE_LEVEL)} />
            <Button
              icon={Trash2}
              label="Clear"
              disabled={obstacles.length === 0}
              onClick={() => changeLevel({ obstacles: [] })}
            />
          </div>
          <Switch
            label="Show the polygons"
            value={showsPolygons.value}
            onChange={(next) => (showsPolygons.value = next)}
          />
          <p class="hint">
            The mesh covers every point where the body’s centre can be. Raise the radius, and narrow gaps close.
          </p>
        </Section>
        <Section title="Search">
          <p class="hint">
            A shortest path bends only at corners. So the search looks out from the start, one polygon at a time, and
            then round each corner that it sees.
          </p>
          <p class="hint">
            Each dot is a corner, or a point on an edge that the search looks through. Its line leads back to where it
            was seen from.
          </p>
        </Section>
        <Section title="Path">
          <p class="hint" data-figure="Path">
            {answer?.result.path.map(nameOf).join(' ') || 'None.'}
          </p>
        </Section>
      </aside>
    </>
  );
}

function nameOf({ x, y }: Point): string {
  return `(${formatCost(x)},\u00a0${formatCost(y)})`;
}

function CursorReadout(): VNode {
  const cursor = meshCursor.value;
  return (
    <p class="cell-readout" aria-live="polite">
      {isUsingKeys.value && cursor && nameOf(cursor)}
    </p>
  );
}

/** Describes the step while the search is part-way through, and otherwise the tool. */
function MeshSentence(): VNode {
  const taken = solved.value?.answer?.taken ?? [];
  const step = stepToRead(taken.length);
  const [atFirst, whileDrawing] = HINTS[meshTool.value];
  const describeStep = (): string => {
    if (step === 0) return 'OPEN holds only the start.';
    const { node, from, g, h } = taken[step - 1];
    if (!from) return 'Look out from the start.';
    return `Take ${nameOf(node)}. It is ${formatCost(g)} from the start, and at least ${formatCost(h)} from the goal.`;
  };
  return (
    <Sentence isQuiet={isPlaying.value}>
      {draft.value.length > 0 ? whileDrawing : step < taken.length ? describeStep() : atFirst}
    </Sentence>
  );
}

export function meshShareItems(): ShareItems {
  return { name: TITLE, code: meshCode(level.value), downloads: { Picture: [SCREENSHOT] } };
}
