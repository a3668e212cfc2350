/** What the pointer and the keys do on an exercise. Outside Edit, they only move its nodes. */
import { batch } from '@preact/signals';
import type { Point } from 'wayfast';
import { onSheet, withNodeChanged } from '../model/exercise.js';
import {
  addEdge,
  addNode,
  adjustGraph,
  graph,
  graphTool,
  newEdge,
  remove,
  select,
  selected,
} from '../state/exercise.js';
import { ChangeRun, cancel, commit } from '../state/store.js';
import type { Viewport } from './camera.js';
import { ARROWS, type Drag, type Handlers } from './gestures.js';
import { GraphShapes } from './graph-shapes.js';

const KEY_STEP = 2;

const heldArrow = new ChangeRun();

function isDrawing(): boolean {
  return graph.value.mode === 'edit' && graphTool.value === 'draw';
}

function nodeAt(place: Point, viewport: Viewport): number {
  return new GraphShapes(graph.value, viewport).nodeAt(viewport.toScreen(place));
}

function moveNode(node: number, to: Point): void {
  adjustGraph(withNodeChanged(graph.value, node, onSheet(graph.value.width, to)));
}

function moving(node: number, grabbedAt: Point): Drag {
  const { x, y } = graph.value.nodes[node];
  return {
    allowsTap: true,
    move: (to) => moveNode(node, { x: x + to.x - grabbedAt.x, y: y + to.y - grabbedAt.y }),
    end: commit,
    cancel,
  };
}

/** Let go on the empty sheet, the edge gets a new node to end at. */
function joining(from: number, viewport: Viewport): Drag {
  return {
    allowsTap: true,
    move: (to) => (newEdge.value = { from, to }),
    cancel: () => (newEdge.value = undefined),
    end(): void {
      const place = newEdge.value?.to;
      if (!place) return;
      const known = nodeAt(place, viewport);
      batch(() => {
        newEdge.value = undefined;
        if (known !== from && (known >= 0 || addNode(place))) {
          addEdge(from, known >= 0 ? known : graph.value.nodes.length - 1);
        }
        commit();
      });
    },
  };
}

export const GRAPH_HANDLERS: Handlers = {
  grab(place, viewport): Drag | undefined {
    const node = nodeAt(place, viewport);
    if (node < 0) return undefined;
    return isDrawing() ? joining(node, viewport) : moving(node, place);
  },
  tap(place, viewport): void {
    if (graph.value.mode !== 'edit') return;
    const part = new GraphShapes(graph.value, viewport).partAt(viewport.toScreen(place));
    if (part || !isDrawing()) select(part);
    else if (addNode(place)) commit();
  },
  hover(place, viewport): string | undefined {
    if (isDrawing()) return 'crosshair';
    return place && nodeAt(place, viewport) >= 0 ? 'move' : undefined;
  },
  key({ key, repeat }): boolean {
    const part = selected.value;
    const arrow = ARROWS[key];
    if (!part) return false;
    if (arrow && part.kind === 'node') {
      const { x, y } = graph.value.nodes[part.index];
      if (!repeat) heldArrow.end();
      heldArrow.add(() => moveNode(part.index, { x: x + arrow.x * KEY_STEP, y: y + arrow.y * KEY_STEP }));
    } else if (key === 'Delete' || key === 'Backspace') remove(part);
    else if (key === 'Escape') select(undefined);
    else return false;
    return true;
  },
};
