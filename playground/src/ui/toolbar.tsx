/** The Map view's tools. */
import { BrickWall, Eraser, Flag, Hand, type LucideIcon, Mountain, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { brushSize, type Tool, terrainCost, tool } from '../state/editing.js';
import { future, past, scene } from '../state/store.js';
import { redo, undo } from '../state/undoing.js';
import { Button, IconButton, Slider } from './controls.js';

const TOOLS: readonly (readonly [tool: Tool, label: string, icon: LucideIcon])[] = [
  ['pan', 'Pan', Hand],
  ['wall', 'Wall', BrickWall],
  ['terrain', 'Terrain', Mountain],
  ['erase', 'Erase', Eraser],
  ['goal', 'Goals', Flag],
];

export function Toolbar(): VNode {
  const isMaze = scene.value.board.kind === 'maze';
  const activeTool = isMaze && tool.value === 'terrain' ? 'wall' : tool.value;
  return (
    <div class="toolbar">
      <fieldset class="segments" aria-label="Tool">
        {TOOLS.map(([name, label, icon]) => (
          <Button
            key={name}
            icon={icon}
            label={label}
            aria-pressed={activeTool === name}
            disabled={isMaze && name === 'terrain'}
            onClick={() => {
              tool.value = name;
            }}
          />
        ))}
      </fieldset>
      <div class="tool-options">
        {activeTool === 'goal' && <p class="hint">Click to add or remove a goal. The cheapest wins.</p>}
        {activeTool === 'pan' && <p class="hint">Drag to pan, scroll or pinch to zoom.</p>}
        {isMaze && (activeTool === 'wall' || activeTool === 'erase') && (
          <p class="hint">Click between two cells, or drag along the lines.</p>
        )}
        {activeTool === 'terrain' && (
          <Slider
            label="Cost"
            value={terrainCost.value}
            range={[2, 9]}
            onChange={(cost) => (terrainCost.value = cost)}
          />
        )}
        {activeTool !== 'goal' && activeTool !== 'pan' && !isMaze && (
          <Slider
            label="Brush"
            value={brushSize.value}
            range={[1, 15, 2]}
            onChange={(size) => (brushSize.value = size)}
          />
        )}
        {activeTool === 'wall' && !isMaze && <p class="hint if-room">Drag to paint, or drag S or G.</p>}
      </div>
      <div class="buttons">
        <IconButton icon={Undo2} label="Undo" disabled={past.value.length === 0} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={future.value.length === 0} onClick={redo} />
      </div>
    </div>
  );
}
