/** The Game view's tools. */
import { BoxSelect, Flag, House } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount } from '../model/words.js';
import { type GameTool, gameTool, selection, selectionBox } from '../state/game.js';
import { type ToolEntry, ToolPicker, UndoButtons } from './toolbar.js';

const TOOLS: readonly ToolEntry<GameTool>[] = [
  ['lead', 'Lead', Flag],
  ['select', 'Select', BoxSelect],
  ['build', 'Build', House],
];

export function GameToolbar(): VNode {
  function choose(tool: GameTool): void {
    gameTool.value = tool;
    selectionBox.value = undefined;
  }
  return (
    <div class="toolbar game-tools">
      <ToolPicker tools={TOOLS} active={gameTool.value} onChoose={choose} />
      <UndoButtons />
      <p class="hint tool-step" aria-live="polite">
        {hint()}
      </p>
    </div>
  );
}

function hint(): string {
  const { length } = selection.value;
  if (gameTool.value === 'lead') return 'Move the pointer and the crowd follows. Click a door to open or shut it.';
  if (gameTool.value === 'build') return 'Click the floor to place a building, or a building to remove it.';
  if (length === 0) return 'Click an agent, or drag a box round several.';
  return `${formatCount(length)} selected. Click the floor to give the order.`;
}
