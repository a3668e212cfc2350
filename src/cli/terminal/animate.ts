/** Plays a recorded search in the terminal, redrawing the map in place. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Point, TraceEvent } from '../../index.js';
import { drawInTerminal, formatNumber, leavesOpen, markCells, type Scene, startsPass } from '../../render/index.js';
import { formatCount } from './figures.js';
import { terminal, write } from './output.js';

const FRAME_MILLISECONDS = 40;
const SLOWEST_STEPS_A_SECOND = 4;
const USUAL_SECONDS = 8;
const CLEAR_LINE_END = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';

export interface Playback {
  /** Steps a second. By default the search takes a few seconds, whatever its length. */
  readonly speed?: number;
  name(node: Point): string;
}

/** Leaves the screen as it found it. */
export async function animate(scene: Scene, events: readonly TraceEvent[], playback: Playback): Promise<void> {
  const { width, height } = scene.map;
  const marks = new Uint8Array(width * height);
  const mark = markCells(marks, width);
  const steps = events.reduce((count, event) => count + Number(leavesOpen(event)), 0);
  const { speed = Math.max(steps / USUAL_SECONDS, SLOWEST_STEPS_A_SECOND) } = playback;
  const began = performance.now();
  let rewind = '';
  let next = 0;
  for (let step = 0; step < steps; ) {
    // The clock sets the pace, so a slow terminal skips frames instead of falling behind.
    const due = Math.max(((performance.now() - began) / 1000) * speed, step + 1);
    let taken = events[next];
    for (; next < events.length && (!leavesOpen(events[next]) || step < due); next++) {
      if (step > 0 && startsPass(events[next])) marks.fill(0);
      mark(events[next]);
      if (!leavesOpen(events[next])) continue;
      taken = events[next];
      step += 1;
    }
    const screen = terminal();
    const frame = { ...scene, marks, path: [taken.node] };
    const { lines } = drawInTerminal(frame, { ...screen, rows: Math.max(screen.rows - 3, 1) });
    const scores = `g ${formatNumber(taken.g)}  h ${formatNumber(taken.h)}  f ${formatNumber(taken.f)}`;
    const caption = `Step ${formatCount(step)} of ${formatCount(steps)}  ${playback.name(taken.node)}  ${scores}`;
    const key = `${screen.paint?.('open', 'o')} OPEN  ${screen.paint?.('closed', '▪')} CLOSED`;
    const shown = [...lines, caption.slice(0, screen.columns), key];
    await write(rewind + shown.map((line) => `${CLEAR_LINE_END}${line}\n`).join(''));
    rewind = `\x1b[${shown.length}F`;
    await sleep(Math.max(began + (step / speed) * 1000 - performance.now(), FRAME_MILLISECONDS));
  }
  await write(rewind + CLEAR_BELOW);
}
