/** A crowd chases the pointer or takes orders, while doors shut and buildings go up. */
import { signal } from '@preact/signals';
import { DoorClosed, DoorOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Agent, AgentStatus } from 'wayfast';
import { ArenaStage } from '../canvas/arena-stage.js';
import { Arena } from '../model/arena.js';
import { dataOf } from '../model/board.js';
import { gameCode } from '../model/code.js';
import { MAX_AGENTS, PLANNING_BUDGET_MS } from '../model/scene.js';
import { formatCount } from '../model/words.js';
import { changeGame, gameTool, isPaused, selection } from '../state/game.js';
import { adjust, commit, scene } from '../state/store.js';
import { Button, Section, Slider, Switch } from '../ui/controls.js';
import { GameToolbar } from '../ui/game-toolbar.js';
import { Key, NO_FIGURE, Readout } from '../ui/readout.js';
import { mapDownloads, SCREENSHOT, type ShareItems } from '../ui/share-items.js';

const FRAMES_CHARTED = 120;
/** Figures that changed on every frame could not be read. */
const FRAMES_BETWEEN_REPORTS = 10;

let arena: Arena | undefined;
let frames = 0;
const times: number[] = [];
const planningTimes = signal<readonly number[]>([]);

function onFrame(planning: number): void {
  if (times.push(planning) > FRAMES_CHARTED) times.shift();
  if (frames++ % FRAMES_BETWEEN_REPORTS === 0) planningTimes.value = [...times];
}

function select(units: readonly Agent[]): void {
  selection.value = units;
  gameTool.value = 'select';
}

export function GameView(): VNode {
  arena ??= new Arena();
  const { game } = scene.value;
  const { doors, agents, detached } = arena;
  const shutCount = doors.filter((_, door) => game.shut.includes(door)).length;
  return (
    <>
      <div class="workspace" aria-busy={false}>
        <GameReadout arena={arena} />
        <ArenaStage arena={arena} onFrame={onFrame} />
        <Key
          entries={[
            ['Agent', 'astar', 'dot'],
            ['Selected', 'start', 'dot'],
            ['No route', 'ink', 'ring'],
            ['Door', 'path', 'line'],
            ['Building', 'portal'],
            ['Mud', 'expensiveGround'],
          ]}
        />
        <GameToolbar />
      </div>
      <aside>
        <Section title="Crowd">
          <Slider
            label="Agents"
            value={game.agents}
            range={[50, MAX_AGENTS, 50]}
            onChange={(size) => adjust({ game: { ...game, agents: size } })}
            onSettle={commit}
          />
          <Switch label="Show the flow field" value={game.field} onChange={(field) => changeGame({ field })} />
          <Switch label="Pause" value={isPaused.value} onChange={(next) => (isPaused.value = next)} />
          <p class="hint">
            Agents with one target share one flow field, so a larger crowd costs little more to plan for.
          </p>
        </Section>
        <Section title="Orders">
          <div class="row">
            <Button label="Select all" onClick={() => select(agents.units)} />
            <Button label="Select none" onClick={() => select([])} />
          </div>
          <Button label="Call all back to the target" onClick={() => detached.clear()} />
        </Section>
        <Section title="Doors">
          <div class="row">
            <Button icon={DoorOpen} label="Open all" onClick={() => changeGame({ shut: [] })} />
            <Button icon={DoorClosed} label="Shut all" onClick={() => changeGame({ shut: [...doors.keys()] })} />
          </div>
          <p class="hint" data-figure="Doors">
            {shutCount} of {doors.length} shut.
          </p>
        </Section>
        <Section title="Planning time">
          <PlanningChart />
          <p class="hint">
            The last {FRAMES_CHARTED} frames, against a budget of {PLANNING_BUDGET_MS} ms each. Work that does not fit
            waits for the next frame.
          </p>
        </Section>
      </aside>
    </>
  );
}

function GameReadout({ arena: { agents, grid } }: { readonly arena: Arena }): VNode {
  const recent = planningTimes.value.slice(-FRAMES_BETWEEN_REPORTS);
  const mean = recent.reduce((sum, time) => sum + time, 0) / recent.length;
  const countOf = (status: AgentStatus): string =>
    formatCount(agents.units.filter((unit) => unit.status === status).length);
  const figures = {
    Planning: recent.length > 0 ? `${mean.toFixed(2)} ms` : NO_FIGURE,
    Waiting: countOf('planning'),
    Moving: countOf('moving'),
    Arrived: countOf('arrived'),
    'No route': countOf('no-route'),
  };
  const subtitle = `${grid.width} × ${grid.height} grid · ${formatCount(scene.value.game.agents)} agents`;
  return <Readout title="The chase" subtitle={subtitle} figures={figures} />;
}

function PlanningChart(): VNode {
  const top = PLANNING_BUDGET_MS * 1.25;
  const offset = FRAMES_CHARTED - planningTimes.value.length;
  const bars = planningTimes.value.map((time, frame) => `M${offset + frame} ${top}v${-Math.max(time, 0.03)}h.7V${top}`);
  return (
    <svg class="chart" viewBox={`0 0 ${FRAMES_CHARTED} ${top}`} preserveAspectRatio="none">
      <title>Planning time of each recent frame</title>
      <path d={bars.join('')} />
      <line x2={FRAMES_CHARTED} y1={top - PLANNING_BUDGET_MS} y2={top - PLANNING_BUDGET_MS} />
    </svg>
  );
}

export function gameShareItems(): ShareItems {
  arena ??= new Arena();
  const { game } = scene.value;
  const { x, y } = arena.agents.units.at(0) ?? arena.target;
  const code = gameCode(game, { x: Math.round(x), y: Math.round(y) }, arena.target);
  return {
    name: 'The chase',
    code,
    downloads: { Map: mapDownloads(dataOf(arena.grid)).slice(0, 1), Picture: [SCREENSHOT] },
  };
}
