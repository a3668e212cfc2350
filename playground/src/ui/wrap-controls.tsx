/** The switches that join a map's opposite edges. */
import type { VNode } from 'preact';
import { canWrap } from '../model/links.js';
import { setWrap, wraps } from '../state/linking.js';
import { scene } from '../state/store.js';
import { Section, Switch } from './controls.js';

const AXES = [
  { axis: 'x', label: 'Wrap left and right', lines: 'columns' },
  { axis: 'y', label: 'Wrap top and bottom', lines: 'rows' },
] as const;

export function WrapControls(): VNode {
  const { board } = scene.value;
  const refused = AXES.find(({ axis }) => !canWrap(board, axis));
  return (
    <Section title="Edges">
      {AXES.map(({ axis, label }) => (
        <Switch
          key={axis}
          label={label}
          value={wraps(axis)}
          disabled={!canWrap(board, axis)}
          onChange={(isOn) => setWrap(axis, isOn)}
        />
      ))}
      {refused && (
        <p class="hint">
          {board.kind === 'maze'
            ? 'Only a grid can wrap or have portals.'
            : `Shifted ${refused.lines} must be even in number to wrap.`}
        </p>
      )}
    </Section>
  );
}
