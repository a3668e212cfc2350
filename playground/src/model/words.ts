/** Formats numbers and outcomes for the page. */
import type { PathResult } from 'wayfast';

const COUNT = new Intl.NumberFormat('en-GB');
const TWO_PLACES = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 });
const THREE_FIGURES = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });
const LIST = new Intl.ListFormat('en-GB');

export const REASONS: Readonly<Record<NonNullable<PathResult['reason']>, string>> = {
  'start-blocked': 'The start is on a wall, or the unit does not fit there. Drag it to an open cell.',
  'goal-blocked': 'The goal is on a wall, or the unit does not fit there. Drag it to an open cell.',
  'no-route': 'No route joins the start to a goal.',
  'max-cost': 'The search stopped at its cost limit.',
  'max-expansions': 'The search was stopped before it reached a goal. Try a smaller problem or another algorithm.',
};

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatCost(cost: number): string {
  return (Math.abs(cost) < 1 ? THREE_FIGURES : TWO_PLACES).format(cost);
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 1) return `${THREE_FIGURES.format(milliseconds * 1000)} µs`;
  return milliseconds < 1000
    ? `${THREE_FIGURES.format(milliseconds)} ms`
    : `${THREE_FIGURES.format(milliseconds / 1000)} s`;
}

export function formatDistance(metres: number): string {
  return metres < 1000 ? `${Math.round(metres)} m` : `${THREE_FIGURES.format(metres / 1000)} km`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** To the second, for durations that are compared. */
export function formatExactDuration(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${formatDuration(whole - (whole % 60))} ${whole % 60} s`;
}

export function formatList(items: readonly string[]): string {
  return LIST.format(items);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
