/** Where a new map comes from: the examples, the generators and earlier scenes. */
import { signal } from '@preact/signals';
import { Dices, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Point } from 'wayfast';
import { samePoint } from '../model/board.js';
import { EXAMPLES } from '../model/examples.js';
import { keysOf } from '../model/settings.js';
import { bringBack, earlierScenes } from '../state/earlier-scenes.js';
import { clearBoard } from '../state/editing.js';
import { report } from '../state/notices.js';
import { places, showLevel } from '../state/opening.js';
import { scrollToMap } from '../state/scrolling.js';
import { change, scene } from '../state/store.js';
import { searchWorker } from '../workers/clients.js';
import type { Recipe } from '../workers/generate.js';
import { Button, Section, Select } from './controls.js';

const KINDS = {
  cave: ['Cave', { kind: 'cave' }],
  rooms: ['Rooms', { kind: 'rooms' }],
  backtracker: ['Maze, winding', { kind: 'maze', algorithm: 'backtracker' }],
  prim: ['Maze, by Prim', { kind: 'maze', algorithm: 'prim' }],
  kruskal: ['Maze, by Kruskal', { kind: 'maze', algorithm: 'kruskal' }],
  wilson: ['Maze, by Wilson', { kind: 'maze', algorithm: 'wilson' }],
  loops: ['Maze with loops', { kind: 'maze', loops: 0.1 }],
  empty: ['Empty', { kind: 'empty' }],
} satisfies Record<string, [string, Partial<Recipe>]>;
const SIZES = ['12 × 8', '32 × 20', '64 × 40', '128 × 80', '320 × 200', '1024 × 640'];

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const kind = signal<keyof typeof KINDS>('cave');
const size = signal(SIZES[2]);

async function generate(): Promise<void> {
  const [width, height] = size.value.split('×').map(Number);
  const seed = Math.floor(Math.random() * 10_000);
  const recipe: Recipe = { width, height, seed, algorithm: 'backtracker', loops: 0, ...KINDS[kind.value][1] };
  showLevel(await searchWorker.generate(recipe));
}

export function Generator(): VNode {
  return (
    <Section title="New map">
      <Select
        label="Kind"
        value={kind.value}
        options={keysOf(KINDS).map((key) => [key, KINDS[key][0]])}
        onChange={(next) => (kind.value = next)}
      />
      <Select
        label="Size"
        value={size.value}
        options={SIZES.map((each) => [each, each])}
        onChange={(next) => (size.value = next)}
      />
      <div class="row">
        <Button icon={Dices} label="Generate" onClick={() => generate().catch(report)} />
        <Button
          icon={Trash2}
          label="Clear this map"
          onClick={() => {
            clearBoard();
            scrollToMap();
          }}
        />
      </div>
    </Section>
  );
}

export function Examples(): VNode {
  return (
    <Section title="Examples">
      <div class="chips">
        <Button label="Marsh" onClick={() => showLevel(EXAMPLES.marsh())} />
        <Button label="Textbook maze" onClick={() => showLevel(EXAMPLES.textbook())} />
        <Button label="Hexagons" onClick={() => showLevel(EXAMPLES.hexagons())} />
        <Button label="Floors" onClick={() => showLevel(EXAMPLES.floors())} />
      </div>
    </Section>
  );
}

export function EarlierScenes(): VNode | null {
  if (earlierScenes.value.length === 0) return null;
  return (
    <Section title="Earlier scenes">
      {earlierScenes.value.map((earlier) => (
        <div key={earlier.time} class="earlier">
          <Button label={earlier.name} onClick={() => bringBack(earlier)} />
          <span class="hint">{WHEN.format(earlier.time)}</span>
        </div>
      ))}
    </Section>
  );
}

/** An end whose cell is taken by another moves to the cell that the other left. */
function swapped(end: Point, taken: Point, left: Point): Point {
  return samePoint(end, taken) ? left : end;
}

/** An editor's named objects, as ends. */
export function Places(): VNode | null {
  const { board, start, goals } = scene.value;
  const named = [...(places.value?.of === board.data ? (places.value.named ?? []) : [])];
  if (named.length === 0) return null;
  const chooser = (label: string, at: Point, move: (to: Point) => void): VNode => (
    <Select
      label={label}
      value={String(named.findIndex(([, point]) => samePoint(point, at)))}
      options={[['-1', 'None'], ...named.map(([name], index) => [String(index), name] as const)]}
      onChange={(index) => move(named[Number(index)]?.[1] ?? at)}
    />
  );
  return (
    <Section title="Named objects">
      {chooser('Start', start, (to) => change({ start: to, goals: goals.map((goal) => swapped(goal, to, start)) }))}
      {chooser('Goal', goals[0], (to) => change({ start: swapped(start, to, goals[0]), goals: [to] }))}
    </Section>
  );
}
