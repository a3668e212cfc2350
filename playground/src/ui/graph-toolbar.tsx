/** The tools for drawing an exercise, and the fields of the node or edge that is selected. */
import { ArrowLeftRight, Move, PenLine, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  freeSpot,
  MAX_NAME_LENGTH,
  type Part,
  partName,
  resized,
  SHEET_WIDTHS,
  withEdgeChanged,
  withNodeChanged,
} from '../model/exercise.js';
import {
  addEdge,
  addNode,
  canRemove,
  changeGraph,
  type GraphTool,
  graph,
  graphTool,
  remove,
  select,
  selected,
} from '../state/exercise.js';
import { commit } from '../state/store.js';
import { Button, IconButton, Section, Select, Switch } from './controls.js';
import { DraftField } from './draft-field.js';
import { type ToolEntry, ToolPicker, UndoButtons } from './toolbar.js';

const TOOLS: readonly ToolEntry<GraphTool>[] = [
  ['draw', 'Draw', PenLine],
  ['move', 'Move', Move],
];

const SHEET_GROWTH = 1.25;

const HINTS: Readonly<Record<GraphTool, string>> = {
  draw: 'Click the sheet for a node. Drag from a node for an edge. Click either to change it.',
  move: 'Drag a node to move it. Click a node or an edge to change it.',
};

export function GraphToolbar(): VNode {
  const part = selected.value;
  return (
    <div class="toolbar graph-tools">
      <ToolPicker tools={TOOLS} active={graphTool.value} onChoose={(tool) => (graphTool.value = tool)} />
      <UndoButtons />
      <div class="part-fields" key={part && `${part.kind} ${part.index}`}>
        {!part && <p class="hint">{HINTS[graphTool.value]}</p>}
        {part?.kind === 'node' && <NodeFields node={part.index} />}
        {part?.kind === 'edge' && <EdgeFields edge={part.index} />}
        {part && (
          <IconButton
            icon={Trash2}
            label={`Remove the ${part.kind}`}
            disabled={!canRemove(part)}
            onClick={() => remove(part)}
          />
        )}
      </div>
    </div>
  );
}

/** A comma is a decimal mark, unless it may be grouping thousands. */
function readAmount(text: string): number | undefined {
  const plain = text.trim().replace(/,(?=\d{0,2}$)/, '.');
  return /^(\d+\.?\d*|\.\d+)(e-?\d{1,2})?$/.test(plain) && plain.length <= 24 ? Number(plain) : undefined;
}

function NodeFields({ node }: { readonly node: number }): VNode {
  const { nodes, start, goals } = graph.value;
  const isGoal = goals.includes(node);
  const readName = (text: string): string | undefined => {
    const name = text.trim();
    const isTaken = nodes.some((other, index) => index !== node && other.name === name);
    return name && name.length <= MAX_NAME_LENGTH && !isTaken ? name : undefined;
  };
  return (
    <>
      <DraftField
        label="Name"
        value={nodes[node].name}
        write={String}
        read={readName}
        hint={`Give a name that no other node has, of up to ${MAX_NAME_LENGTH} characters.`}
        onChange={(name) => changeGraph(withNodeChanged(graph.value, node, { name }))}
      />
      <DraftField
        label="h"
        value={nodes[node].h}
        write={(h) => (h === Infinity ? '∞' : String(h))}
        read={(text) => (/^\s*(∞|inf(inity)?)\s*$/i.test(text) ? Infinity : readAmount(text))}
        hint="Give a number, 0 or more, or inf for a dead end."
        onChange={(h) => changeGraph(withNodeChanged(graph.value, node, { h }))}
      />
      <div class="chips">
        <Button label="Start" aria-pressed={node === start} onClick={() => changeGraph({ start: node })} />
        <Button
          label="Goal"
          aria-pressed={isGoal}
          disabled={isGoal && goals.length === 1}
          onClick={() => changeGraph({ goals: isGoal ? goals.filter((goal) => goal !== node) : [...goals, node] })}
        />
      </div>
    </>
  );
}

function EdgeFields({ edge }: { readonly edge: number }): VNode {
  const { from, to, cost } = graph.value.edges[edge];
  return (
    <>
      <b>{partName(graph.value, { kind: 'edge', index: edge })}</b>
      <DraftField
        label="Cost"
        value={cost}
        write={String}
        read={readAmount}
        hint="Give a number, 0 or more."
        onChange={(next) => changeGraph(withEdgeChanged(graph.value, edge, { cost: next }))}
      />
      {graph.value.directed && (
        <IconButton
          icon={ArrowLeftRight}
          label="Reverse the edge"
          onClick={() => changeGraph(withEdgeChanged(graph.value, edge, { from: to, to: from }))}
        />
      )}
    </>
  );
}

/** Everything that drawing does, for those who cannot use a pointer. */
export function GraphParts(): VNode {
  const { nodes, edges, directed, width } = graph.value;
  const part = selected.value;
  const parts = [
    ...nodes.map((_, index): Part => ({ kind: 'node', index })),
    ...edges.map((_, index): Part => ({ kind: 'edge', index })),
  ];
  const place = part ? part.index + (part.kind === 'edge' ? nodes.length : 0) : -1;
  const wider = Math.round(width * SHEET_GROWTH);
  const others = part?.kind === 'node' ? [...nodes.keys()].filter((node) => node !== part.index) : [];
  return (
    <Section title="Nodes and edges">
      <Select
        label="Selected"
        value={String(place)}
        options={[['-1', 'Nothing'], ...parts.map((each, at) => [String(at), partName(graph.value, each)] as const)]}
        onChange={(at) => select(parts[Number(at)])}
      />
      <fieldset class="field" aria-label="Join it to" hidden={others.length === 0}>
        <span>Join it to</span>
        <div class="chips">
          {others.map((node) => (
            <Button
              key={node}
              label={nodes[node].name}
              onClick={() => {
                addEdge((part as Part).index, node);
                commit();
                focusFields();
              }}
            />
          ))}
        </div>
      </fieldset>
      <div class="row">
        <Button
          icon={Plus}
          label="Add a node"
          onClick={() => {
            addNode(freeSpot(width, nodes));
            commit();
            focusFields();
          }}
        />
        <Button
          label="Make more room"
          disabled={wider > SHEET_WIDTHS.most}
          onClick={() => changeGraph(resized(graph.value, wider))}
        />
      </div>
      <Switch label="Edges run both ways" value={!directed} onChange={(both) => changeGraph({ directed: !both })} />
    </Section>
  );
}

function focusFields(): void {
  requestAnimationFrame(() => {
    const field = document.querySelector<HTMLInputElement>('.part-fields input');
    field?.focus();
    field?.select();
  });
}
