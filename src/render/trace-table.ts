/** The table that a student would write: a row for each node taken from OPEN. */
import type { Point, TraceEvent } from '../index.js';
import type { Via } from './crossings.js';
import { leavesOpen, type StepOptions, type TraceStep, traceSteps } from './replay.js';
import {
  type Alignment,
  columnWidths,
  escapeMarkdown,
  formatNumber,
  padColumns,
  printable,
  type WidthOf,
  wrapItems,
} from './text.js';

export interface TraceOptions<Node> extends StepOptions<Node> {
  /** Says which search this is. */
  readonly title?: string;
  /** What f multiplies h by. Default 1. */
  readonly weight?: number | undefined;
  /** The default writes points as `(x,y)`, and anything else as it stands. */
  readonly name?: (node: Node) => string;
  /** What JSON holds in place of a node, such as the same point in other coordinates. */
  readonly shown?: (node: Node) => unknown;
  /** Where Posthoc draws a node. Points stand for themselves; other nodes are shown only in its tree. */
  readonly position?: (node: Node) => Point | undefined;
  /** Whether a move goes through a portal or over a seam. */
  readonly via?: ((from: Node, to: Node) => Via | undefined) | undefined;
  /** The width of the plain table. Default 100. */
  readonly columns?: number;
  /** Measures text for the plain table. By default each character takes one column. */
  readonly widthOf?: WidthOf;
}

const ALIGNMENTS: readonly Alignment[] = ['right', 'left', 'right', 'right', 'right'];
const NARROWEST_LIST = 16;
const GAP = 2;

export function isPoint(node: unknown): node is Point {
  return typeof (node as Point | undefined)?.x === 'number';
}

export function defaultName(node: unknown): string {
  return isPoint(node) ? `(${node.x},${node.y})` : String(node);
}

/** How an event's node is joined to its parent. A backward search takes each move from its far end. */
export function viaOf<Node>(
  { node, parent, backward }: TraceEvent<Node>,
  { via }: TraceOptions<Node>,
): Via | undefined {
  if (parent === undefined) return undefined;
  return backward ? via?.(node, parent) : via?.(parent, node);
}

/** Turns steps into cells of text. A prime marks the half of a bidirectional search that runs from the goal. */
class Wording<Node> {
  constructor(
    private readonly options: TraceOptions<Node>,
    private readonly asText: (text: string) => string,
  ) {}

  get headings(): string[] {
    const { weight = 1 } = this.options;
    return ['Step', 'Node', 'g', 'h', weight > 1 ? `f=g+${formatNumber(weight)}h` : 'f', 'OPEN (f)', 'CLOSED'];
  }

  get title(): string[] {
    const { title } = this.options;
    return title === undefined ? [] : [this.asText(title), ''];
  }

  scores(step: number, taken: TraceEvent<Node>): string[] {
    const via = viaOf(taken, this.options);
    return [
      String(step),
      this.label(taken) + (via ? ` via ${via}` : ''),
      ...[taken.g, taken.h, taken.f].map(formatNumber),
    ];
  }

  lists({ open, closed, openCount, closedCount }: TraceStep<Node>): [open: string[], closed: string[]] {
    const others = (count: number): string[] => (count > 0 ? [`[+${count}]`] : []);
    return [
      [...open.map((event) => `${this.label(event)}:${formatNumber(event.f)}`), ...others(openCount - open.length)],
      [...others(closedCount - closed.length), ...closed.map((event) => this.label(event))],
    ];
  }

  private label({ node, backward }: TraceEvent<Node>): string {
    const { name = defaultName } = this.options;
    return this.asText(name(node)) + (backward ? '′' : '');
  }
}

/** Defined for the first step of each pass of IDA*. */
function passHeading({ pass, taken: { bound } }: TraceStep<unknown>): string | undefined {
  return bound === undefined ? undefined : `Pass ${pass}, f ≤ ${formatNumber(bound)}`;
}

export function* plainTable<Node>(events: readonly TraceEvent<Node>[], options: TraceOptions<Node>): Generator<string> {
  const wording = new Wording(options, printable);
  function* allScores(): Generator<string[]> {
    yield wording.headings.slice(0, ALIGNMENTS.length);
    let step = 0;
    for (const event of events) if (leavesOpen(event)) yield wording.scores(++step, event);
  }
  const scoreWidths = columnWidths(allScores(), options.widthOf);
  const room = scoreWidths.reduce((left, width) => left - width - GAP, (options.columns ?? 100) - GAP);
  const listWidth = Math.max(Math.floor(room / 2), NARROWEST_LIST);
  const widths = [...scoreWidths, listWidth, listWidth];
  yield* wording.title;
  yield padColumns(wording.headings, widths, ALIGNMENTS);
  yield widths.map((width) => '─'.repeat(width)).join(' '.repeat(GAP));
  for (const step of traceSteps(events, options)) {
    const pass = passHeading(step);
    if (pass) yield* step.pass > 1 ? ['', pass] : [pass];
    const [open, closed] = wording.lists(step).map((items) => wrapItems(items, listWidth, options.widthOf));
    for (let line = 0; line < Math.max(open.length, closed.length); line++) {
      const scores = line === 0 ? wording.scores(step.step, step.taken) : scoreWidths.map(() => '');
      yield padColumns([...scores, open[line] ?? '', closed[line] ?? ''], widths, ALIGNMENTS, options.widthOf);
    }
  }
}

export function* markdownTable<Node>(
  events: Iterable<TraceEvent<Node>>,
  options: TraceOptions<Node>,
): Generator<string> {
  const wording = new Wording(options, escapeMarkdown);
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const { headings, title } = wording;
  yield* title;
  yield row(headings);
  yield row(headings.map((_, column) => (ALIGNMENTS[column] === 'right' ? '--:' : '---')));
  for (const step of traceSteps(events, options)) {
    const pass = passHeading(step);
    if (pass) yield row([`**${pass}**`, ...headings.slice(1).fill('')]);
    yield row([...wording.scores(step.step, step.taken), ...wording.lists(step).map((items) => items.join(', '))]);
  }
}
