/** The portal tool and the wrap switches, and what drawing needs to know of the scene's links. */
import { computed, effect, signal } from '@preact/signals';
import type { PathResult, Point, Portal } from 'wayfast';
import { Crossings, portalEnds } from '../../../src/render/index.js';
import { samePoint } from '../model/board.js';
import { MAX_PORTALS, portalsAt } from '../model/links.js';
import { formatCount } from '../model/words.js';
import { tool } from './editing.js';
import { report } from './notices.js';
import { view } from './playback.js';
import type { Outcome } from './solving.js';
import { change, scene } from './store.js';

export const portalCost = signal(1);
export const isTwoWay = signal(true);
/** The first end of a portal, while the second is being chosen. */
export const entrance = signal<Point | undefined>();

const board = computed(() => scene.value.board);
const links = computed(() => scene.value.links);

export const crossings = computed(() => new Crossings(board.value, links.value));
export const portalMarks = computed(() => portalEnds(links.value.portals));

// A half-made portal is dropped when its map, tool or view goes.
effect(() => {
  void [board.value, tool.value, view.value];
  entrance.value = undefined;
});

/** The first choice is the entrance and the second the exit. A first choice on a portal removes it instead. */
export function choosePortalEnd(at: Point): void {
  const from = entrance.value;
  const standing = new Set(from ? [] : portalsAt(links.value, at));
  if (standing.size > 0) setPortals(links.value.portals.filter((portal) => !standing.has(portal)));
  else if (from && samePoint(from, at)) entrance.value = undefined;
  else if (!isOpen(at)) return;
  else if (!from) entrance.value = at;
  else {
    entrance.value = undefined;
    if (isOpen(from)) addPortal(from, at);
  }
}

export function isOpen(cell: Point): boolean {
  return board.value.costOf(board.value.cellOf(cell)) < Infinity;
}

function addPortal(from: Point, to: Point): void {
  const cost = portalCost.value;
  const added = [{ from, to, cost }, ...(isTwoWay.value ? [{ from: to, to: from, cost }] : [])];
  const isReplaced = (old: Portal): boolean =>
    added.some((portal) => samePoint(portal.from, old.from) && samePoint(portal.to, old.to));
  const portals = [...links.value.portals.filter((old) => !isReplaced(old)), ...added];
  if (portals.length <= MAX_PORTALS) setPortals(portals);
  else report(`A scene holds up to ${formatCount(MAX_PORTALS)} portals. Remove one first.`);
}

function setPortals(portals: readonly Portal[]): void {
  change({ links: { ...links.value, portals } });
}

export function wraps(axis: 'x' | 'y'): boolean {
  return links.value.wrap === axis || links.value.wrap === 'both';
}

export function setWrap(axis: 'x' | 'y', isOn: boolean): void {
  const other = axis === 'x' ? 'y' : 'x';
  const [on, off] = wraps(other) ? (['both', other] as const) : [axis, undefined];
  change({ links: { ...links.value, wrap: isOn ? on : off } });
}

/** The answer, or the way to the current node while the search is part-way through. */
export function wayShown({
  playhead,
  result,
}: Pick<Outcome, 'playhead'> & { readonly result?: PathResult | undefined }): Pick<PathResult, 'path' | 'portals'> {
  if (!playhead || playhead.step === playhead.length) return { path: result?.path ?? [], portals: result?.portals };
  const path = playhead.pathToTaken().map((cell) => board.value.pointOf(cell));
  if (playhead.taken?.backward) path.reverse();
  const { via } = crossings.value;
  return { path, portals: path.slice(1).flatMap((next, index) => (via(path[index], next) === 'portal' ? index : [])) };
}
