import { expect, it } from 'vitest';
import { Grid } from 'wayfast';
import { Board, dataOf } from '../../playground/src/model/board.js';
import { firstScene } from '../../playground/src/model/examples.js';
import { mapFilesCaveat } from '../../playground/src/model/map-files.js';

const KEPT = ' The link and the scene file keep everything.';

it.each([
  ['.3.', {}, undefined],
  ['.3.', { diagonal: 'always', size: 2 }, `Text leaves out the diagonal rule “Always” and the unit size.${KEPT}`],
  ['3.#', {}, `Text leaves out the start on terrain at (0, 0) and the goal on a wall at (2, 0).${KEPT}`],
  ['...', {}, `Moving AI leaves out the diagonal rule “Never” and the ends.${KEPT}`],
  ['...', { layout: 'pointy-odd' }, 'A text map cannot hold cells that are not square. Save the scene file instead.'],
])('says what a saved map leaves out, case %#', (text, { layout, ...movement }, caveat) => {
  const scene = {
    ...firstScene(),
    board: new Board(dataOf(Grid.fromText(text, { layout }))),
    start: { x: 0, y: 0 },
    goals: [{ x: 2, y: 0 }],
    movement: { diagonal: 'never', size: 1, smooth: false, ...movement },
  };
  expect(mapFilesCaveat(scene)).toBe(caveat);
});
