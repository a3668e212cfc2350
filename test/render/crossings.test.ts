import { describe, expect, it } from 'vitest';
import { findPath, Grid, movementRange } from 'wayfast';
import { LAYOUTS } from '../../src/grid/names.js';
import { COLOURS, crossingsOn, drawInTerminal, drawMap, exportTrace, portalEnds } from '../../src/render/index.js';
import { pixelsOf } from './pixels.js';

const SCREEN = { columns: 80, rows: 40 };
const at = (x, y) => ({ x, y });

function solved(map, start, goal, options = {}) {
  const events = [];
  const { path, portals } = findPath(map, start, goal, { ...options, trace: (event) => events.push(event) });
  return { map, start, goals: [goal], path, portals, events };
}

function corridor(wrap?) {
  const map = new Grid(11, 1, { wrap });
  if (!wrap) map.addPortal(at(2, 0), at(8, 0));
  return solved(map, at(1, 0), at(9, 0));
}

/** Cells are 64 pixels wide, inside a margin of 21. */
function colourOn(scene) {
  const pixels = pixelsOf(drawMap(scene, 'png'));
  return (x, y = 0) => pixels.at(21 + 64 * (x + 0.5), 21 + 64 * (y + 0.5));
}

describe('pictures', () => {
  it('show a solid entrance and a hollow exit, with no line between them', () => {
    const colourAt = colourOn(corridor());
    expect([1.4, 5, 8.6].map((x) => colourAt(x))).toEqual([COLOURS.path, COLOURS.ground, COLOURS.path]);
    expect([colourAt(2.25), colourAt(8.25), colourAt(8.48)]).toEqual([COLOURS.portal, COLOURS.paper, COLOURS.portal]);
  });

  it('show a step over a seam as a stub at each edge', () => {
    const colourAt = colourOn(corridor('x'));
    expect([-0.6, 5, 10.6].map((x) => colourAt(x))).toEqual([COLOURS.path, COLOURS.ground, COLOURS.path]);
    expect(colourAt(-0.5, -0.45)).toBe(COLOURS.portal);
  });

  it('draw a segment between the ends of a portal that was too expensive to take', () => {
    const map = new Grid(11, 1);
    map.addPortal(at(1, 0), at(9, 0), { cost: 20 });
    expect(colourOn(solved(map, at(1, 0), at(9, 0), { output: 'waypoints' }))(5)).toBe(COLOURS.path);
  });

  it('in a terminal give portals letters, and point over a seam', () => {
    expect(drawInTerminal(corridor(), SCREEN).lines).toEqual(['· S A · · · · · a G ·']);
    expect(drawInTerminal(corridor('x'), SCREEN).lines).toEqual(['← S · · · · · · · G ←']);
  });

  it('scaled down in a terminal draw no line either', () => {
    const map = new Grid(200, 1);
    map.addPortal(at(20, 0), at(180, 0), { twoWay: true });
    const { lines } = drawInTerminal(solved(map, at(0, 0), at(199, 0)), { columns: 20, rows: 5 });
    expect(lines).toEqual([`S•A${' '.repeat(15)}AG`]);
  });
});

it.each(LAYOUTS)('draws each step of a wrapped %s map no longer than it is', (layout) => {
  const map = new Grid(6, 8, { layout, wrap: 'both' });
  const crossings = crossingsOn(map);
  const options = /pointy|flat/.test(layout) ? {} : ({ diagonal: 'always' } as const);
  let seamSteps = 0;
  for (let cell = 0; cell < 48; cell++) {
    const from = at(cell % 6, Math.floor(cell / 6));
    for (const to of movementRange(map, from, 1.5, options).slice(1)) {
      const lines = crossings.linesOf([from, to]);
      expect(lines.length).toBe(Math.abs(from.x - to.x) > 2 || Math.abs(from.y - to.y) > 2 ? 2 : 1);
      for (const [one, other] of lines) expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeLessThanOrEqual(2);
      seamSteps += lines.length - 1;
    }
  }
  expect(seamSteps).toBeGreaterThan(40);
});

it('gives the cells that a chain of portals joins one number', () => {
  const portal = (from, to) => ({ from: at(from, 0), to: at(to, 0), cost: 1 });
  const ends = portalEnds([portal(0, 1), portal(2, 3), portal(4, 1), portal(3, 2)]);
  expect(ends.map(({ number, isEntrance }) => `${number}${isEntrance ? '>' : ''}`)).toEqual([
    '1>',
    '1',
    '2>',
    '2>',
    '1>',
  ]);
});

describe.each([
  ['portal', undefined, '(8,0)'],
  ['seam', 'x', '(10,0)'],
])('a trace through a %s', (kind, wrap, node) => {
  const written = (format) => {
    const { map, events } = corridor(wrap);
    return [...exportTrace(events, format, { via: crossingsOn(map).via })].join('\n');
  };

  it('says so in each format', () => {
    expect(written('table')).toContain(`${node} via ${kind}`);
    expect(written('markdown')).toContain(`| ${node} via ${kind} |`);
    expect(JSON.parse(written('json')).flatMap(({ via }) => via ?? [])).toEqual([kind]);
    expect(written('dot')).toContain(`[label="${kind}", style=dotted`);
  });

  it('gives Posthoc no pivot to draw lines by', () => {
    const trace = JSON.parse(written('posthoc'));
    expect(trace).not.toHaveProperty('pivot');
    expect(trace.events.find(({ via }) => via)).toMatchObject({ name: node, via: kind });
  });
});
