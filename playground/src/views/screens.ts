import { signal } from '@preact/signals';
import {
  Columns2,
  Footprints,
  Gamepad2,
  Grid3x3,
  type LucideIcon,
  Network,
  Puzzle,
  Route,
  Shapes,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { ViewName } from '../model/scene.js';
import { report } from '../state/notices.js';
import type { ShareItems } from '../ui/share-items.js';
import { CompareView, compareShareItems } from './compare.js';
import { GraphView, graphShareItems } from './graph.js';
import { MapView, mapShareItems } from './map.js';
import { MeshView, meshShareItems } from './mesh.js';
import { PuzzleView, puzzleShareItems } from './puzzle.js';
import { RoadsView, roadsShareItems } from './roads.js';
import { StepsView } from './steps.js';

interface Screen {
  readonly title: string;
  readonly icon: LucideIcon;
  /** Both are undefined while the view's script is on its way. */
  readonly View: (() => VNode) | undefined;
  readonly shareItems: (() => ShareItems) | undefined;
}

const game = signal<typeof import('./game.js') | undefined>();

/** Agents are a fifth of the page's script, and only the game needs them. */
function loadedGame(): typeof game.value {
  if (!game.value) import('./game.js').then((loaded) => (game.value = loaded), report);
  return game.value;
}

export const SCREENS: Readonly<Record<ViewName, Screen>> = {
  map: { title: 'Map', icon: Grid3x3, View: MapView, shareItems: mapShareItems },
  steps: { title: 'Step through', icon: Footprints, View: StepsView, shareItems: mapShareItems },
  compare: { title: 'Compare', icon: Columns2, View: CompareView, shareItems: compareShareItems },
  graph: { title: 'Graph', icon: Network, View: GraphView, shareItems: graphShareItems },
  game: {
    title: 'Game',
    icon: Gamepad2,
    get View(): Screen['View'] {
      return loadedGame()?.GameView;
    },
    get shareItems(): Screen['shareItems'] {
      return game.value?.gameShareItems;
    },
  },
  mesh: { title: 'Mesh', icon: Shapes, View: MeshView, shareItems: meshShareItems },
  roads: { title: 'Roads', icon: Route, View: RoadsView, shareItems: roadsShareItems },
  puzzle: { title: '8-puzzle', icon: Puzzle, View: PuzzleView, shareItems: puzzleShareItems },
};
