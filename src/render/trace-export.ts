/** A trace in each format that it can be saved in. Every format is yielded a line at a time, so none is held whole. */
import type { TraceEvent } from '../index.js';
import { COLOURS, type Colour, cssColour } from './colours.js';
import { linker } from './posthoc-ids.js';
import { defaultKey, type KeyOf, leavesOpen, startsPass, traceSteps } from './replay.js';
import { escapeDot, formatNumber, printable } from './text.js';
import { defaultName, isPoint, markdownTable, plainTable, type TraceOptions, viaOf } from './trace-table.js';

const EXPORTERS = { table: plainTable, json: jsonSteps, markdown: markdownTable, dot: searchTree, posthoc };

export type TraceFormat = keyof typeof EXPORTERS;
export const TRACE_FORMATS = Object.keys(EXPORTERS) as readonly TraceFormat[];

export function exportTrace<Node>(
  events: readonly TraceEvent<Node>[],
  format: TraceFormat,
  options: TraceOptions<Node> = {},
): Iterable<string> {
  return EXPORTERS[format](events, options);
}

/** JSON that is safe to show in a terminal too: what `printable` writes are JSON's own escapes. */
export function toJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

function* jsonArray(values: Iterable<unknown>, opening: string, closing: string): Generator<string> {
  yield opening;
  let previous: string | undefined;
  for (const value of values) {
    if (previous) yield `${previous},`;
    previous = `  ${toJson(value)}`;
  }
  if (previous) yield previous;
  yield closing;
}

function jsonSteps<Node>(events: readonly TraceEvent<Node>[], options: TraceOptions<Node>): Iterable<string> {
  const { shown = (node) => node } = options;
  function* entries(): Generator<object> {
    for (const { step, taken, open, closed, openCount, closedCount } of traceSteps(events, options)) {
      const { g, h, f, backward, bound } = taken;
      // The format is a bare list, so the first step carries the title.
      const search = step === 1 ? options.title : undefined;
      const parent = taken.parent === undefined ? null : shown(taken.parent);
      const lists = { open: open.map(({ node }) => shown(node)), closed: closed.map(({ node }) => shown(node)) };
      const via = viaOf(taken, options);
      yield {
        search,
        step,
        node: shown(taken.node),
        g,
        h,
        f,
        bound,
        parent,
        via,
        backward,
        ...lists,
        openCount,
        closedCount,
      };
    }
  }
  return jsonArray(entries(), '[', ']');
}

interface TreeNode<Node> {
  readonly id: number;
  readonly event: TraceEvent<Node>;
  readonly parent: TreeNode<Node> | undefined;
  step?: number;
  isSuperseded?: boolean;
  isOnPath?: boolean;
}

/** A tree node for each time that a node was put in OPEN, so that a path replaced by a cheaper one still shows. */
function growTree<Node>(events: readonly TraceEvent<Node>[], keyOf: KeyOf<Node>): TreeNode<Node>[] {
  const tree: TreeNode<Node>[] = [];
  const halves = [new Map<unknown, TreeNode<Node>>(), new Map<unknown, TreeNode<Node>>()];
  let step = 0;
  for (const event of events) {
    const latest = halves[event.backward ? 1 : 0];
    const key = keyOf(event.node);
    const known = latest.get(key);
    if (!leavesOpen(event)) {
      if (known && event.type !== 'generate') known.isSuperseded = true;
      const parent = startsPass(event) ? undefined : latest.get(keyOf(event.parent as Node));
      latest.set(key, tree[tree.push({ id: tree.length, event, parent }) - 1]);
    } else if (known) {
      known.step = ++step;
    }
    if (event.type !== 'goal') continue;
    for (const half of halves) for (let node = half.get(key); node; node = node.parent) node.isOnPath = true;
  }
  return tree;
}

function* searchTree<Node>(events: readonly TraceEvent<Node>[], options: TraceOptions<Node>): Generator<string> {
  const { name = defaultName, keyOf = defaultKey } = options;
  const quoted = (colour: Colour): string => `"${cssColour(colour)}"`;
  const onPath = `color=${quoted(COLOURS.path)}, penwidth=2`;
  yield 'digraph search {';
  if (options.title) yield `  label="${escapeDot(options.title)}"; labelloc=t; fontname="Helvetica";`;
  yield `  node [shape=box, style="rounded,filled", fillcolor=white, fontname="Helvetica", fontsize=11];`;
  for (const { id, event, parent, step, isSuperseded, isOnPath } of growTree(events, keyOf)) {
    const scores = (['g', 'h', 'f'] as const).map((score) => `${score}=${formatNumber(event[score])}`).join(' ');
    const attributes = [
      `label="${step ? `${step}. ` : ''}${escapeDot(name(event.node))}\\n${scores}"`,
      step && `fillcolor=${quoted(COLOURS.closed)}`,
      isSuperseded && 'style="rounded,filled,dashed"',
      isOnPath && onPath,
    ];
    yield `  n${id} [${attributes.filter(Boolean).join(', ')}];`;
    const via = viaOf(event, options);
    const link = [via && `label="${via}", style=dotted`, isOnPath && onPath].filter(Boolean).join(', ');
    if (parent) yield `  n${parent.id} -> n${id}${link && ` [${link}]`};`;
  }
  yield '}';
}

/** Posthoc evaluates what stands between these marks in a view. */
function expression(code: string): string {
  return `$\{{ ${code} }}`;
}

/** Posthoc's search trace, version 1.4.0. It is JSON, and so YAML too. Ids are numbers; the name is only data. */
function posthoc<Node>(events: readonly TraceEvent<Node>[], options: TraceOptions<Node>): Iterable<string> {
  const { name = defaultName, keyOf = defaultKey, position = (node) => (isPoint(node) ? node : undefined) } = options;
  const linkOf = linker(events, keyOf);
  function* entries(): Generator<object> {
    let expanding: object | undefined;
    for (const event of events) {
      const { type, node, g, h, f, backward } = event;
      const facts = { ...linkOf(event), name: name(node), ...position(node), g, h, f, via: viaOf(event, options) };
      if (leavesOpen(event) || startsPass(event)) {
        if (expanding) yield { type: 'close', ...expanding };
        expanding = type === 'expand' ? facts : undefined;
      }
      const origin = backward ? 'destination' : 'source';
      const search = event === events[0] ? options.title : undefined;
      yield { type: startsPass(event) ? origin : type === 'goal' ? 'end' : type, ...facts, search };
    }
    if (expanding) yield { type: 'close', ...expanding };
  }
  const { start, goal, closed, open, path } = COLOURS;
  const fills = Object.entries({ source: start, destination: goal, end: goal, close: closed, expand: path });
  const fill = fills.map(([type, colour]) => `$.type === '${type}' ? '${cssColour(colour)}' : `).join('');
  const crosses = events.some((event) => viaOf(event, options));
  const portalFill = crosses ? `$.via === 'portal' ? '${cssColour(COLOURS.portal)}' : ` : '';
  const cell = { x: expression('$.x'), y: expression('$.y'), width: 1, height: 1 };
  const drawing = {
    views: { main: [{ $: 'rect', ...cell, fill: expression(`${portalFill}${fill}'${cssColour(open)}'`) }] },
    // Given a pivot, Posthoc joins a node to its ancestors by straight lines, which would cross the map.
    pivot: crosses ? undefined : { x: expression('$.x + 0.5'), y: expression('$.y + 0.5'), scale: 1 },
  };
  // Posthoc's schema requires views.
  const undrawn = { views: { main: [] } };
  const header = toJson({ version: '1.4.0', ...(events.length > 0 && position(events[0].node) ? drawing : undrawn) });
  return jsonArray(entries(), `${header.slice(0, -1)},"events":[`, ']}');
}
