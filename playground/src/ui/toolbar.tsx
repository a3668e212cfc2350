/** The Map view's tools, and the parts that other toolbars share. */
import { BrickWall, Eraser, Flag, Hand, type LucideIcon, Mountain, Redo2, Undo2, Waypoints } from 'lucide-preact';
import type { VNode } from 'preact';
import { activeTool, brushSize, isBrush, isToolUsable, type Tool, terrainCost, tool } from '../state/editing.js';
import { entrance, isTwoWay, portalCost } from '../state/linking.js';
import { future, past, scene } from '../state/store.js';
import { redo, undo } from '../state/undoing.js';
import { Button, IconButton, Slider, Switch } from './controls.js';

export type ToolEntry<Name> = readonly [tool: Name, label: string, icon: LucideIcon];

const TOOLS: readonly ToolEntry<Tool>[] = [
  ['pan', 'Pan', Hand],
  ['wall', 'Wall', BrickWall],
  ['terrain', 'Terrain', Mountain],
  ['erase', 'Erase', Eraser],
  ['goal', 'Goals', Flag],
  ['portal', 'Portal', Waypoints],
];

export function Toolbar(): VNode {
  const isMaze = scene.value.board.kind === 'maze';
  const active = activeTool();
  return (
    <div class="toolbar">
      <ToolPicker tools={TOOLS} active={active} isUsable={isToolUsable} onChoose={(name) => (tool.value = name)} />
      <div class="tool-options">
        {active === 'goal' && <p class="hint">Click to add or remove a goal. The cheapest wins.</p>}
        {active === 'pan' && <p class="hint">Drag to pan, scroll or pinch to zoom.</p>}
        {isMaze && (active === 'wall' || active === 'erase') && (
          <p class="hint">Click between two cells, or drag along the lines.</p>
        )}
        {active === 'terrain' && (
          <Slider
            label="Cost"
            value={terrainCost.value}
            range={[2, 9]}
            onChange={(cost) => (terrainCost.value = cost)}
          />
        )}
        {isBrush(active) && !isMaze && (
          <Slider
            label="Brush"
            value={brushSize.value}
            range={[1, 15, 2]}
            onChange={(size) => (brushSize.value = size)}
          />
        )}
        {active === 'wall' && !isMaze && <p class="hint if-room">Drag to paint, or drag S or G.</p>}
        {active === 'portal' && <PortalOptions />}
      </div>
      <UndoButtons />
      {active === 'portal' && <PortalHint />}
    </div>
  );
}

interface ToolPickerProps<Name> {
  readonly tools: readonly ToolEntry<Name>[];
  readonly active: Name;
  isUsable?(tool: Name): boolean;
  onChoose(tool: Name): void;
}

export function ToolPicker<Name extends string>({ tools, active, isUsable, onChoose }: ToolPickerProps<Name>): VNode {
  return (
    <fieldset class="segments" aria-label="Tool">
      {tools.map(([name, label, icon]) => (
        <Button
          key={name}
          icon={icon}
          label={label}
          aria-pressed={active === name}
          disabled={isUsable?.(name) === false}
          onClick={() => onChoose(name)}
        />
      ))}
    </fieldset>
  );
}

export function UndoButtons(): VNode {
  return (
    <div class="buttons">
      <IconButton icon={Undo2} label="Undo" disabled={past.value.length === 0} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={future.value.length === 0} onClick={redo} />
    </div>
  );
}

function PortalOptions(): VNode {
  return (
    <>
      <Slider label="Cost" value={portalCost.value} range={[0, 20]} onChange={(cost) => (portalCost.value = cost)} />
      <Switch label="Two-way" value={isTwoWay.value} onChange={(next) => (isTwoWay.value = next)} />
    </>
  );
}

/** It has a line to itself, so that the map stays still when its words change. */
function PortalHint(): VNode {
  return (
    <p class="hint tool-step" aria-live="polite">
      {entrance.value
        ? 'Now click the exit. The same cell cancels.'
        : 'Click two cells to join them, or a portal to remove it.'}
    </p>
  );
}
