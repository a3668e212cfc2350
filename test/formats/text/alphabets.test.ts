import { describe, expect, it } from 'vitest';
import { Grid } from 'wayfast';
import { readMap, readScenario } from 'wayfast/formats';
import { forSeeds, randomMap } from '../../support/grids.js';
import { expectRefusal, RESAVED, rowsOf, rowsRead } from '../support.js';

const MAP = 'S.#..\n.##.#\n....G\n';
const drawn = (characters) => MAP.replace(/[S.#G]/g, (usual) => characters[usual] ?? usual);
const spaced = (text, gap = ' ') => text.replace(/.+/g, (row) => [...row].join(gap));

describe('a text map', () => {
  it.each([
    ['spaces', spaced(MAP), /separators/],
    ['two spaces', spaced(MAP, '  '), /separators/],
    ['indented spaces', spaced(MAP).replace(/^(?=.)/gm, '   '), /separators/],
    ['emoji', drawn({ '.': '⬜\uFE0F', '#': '⬛\uFE0F' }), /"⬛" as a wall; "⬜" as floor/],
    ['spaced emoji', spaced(drawn({ '.': '⬜', '#': '🧱' })), /"🧱" as a wall/],
    ['grass between bricks', drawn({ '.': '🟩', '#': '🧱' }), /"🟩" as floor/],
    ['shades', drawn({ '.': '░', '#': '█' }), /"░" as floor/],
    ['underscores', drawn({ '.': '_' }), /"_" as floor/],
    ['noughts and crosses', drawn({ '.': 'O', '#': 'X' }), /"X" as a wall; "O" as floor/],
    ['a frozen lake', drawn({ '.': 'F', '#': 'H' }), /"H" as a wall; "F" as floor/],
    ['stars', drawn({ '#': '*' }), /"\*" as a wall/],
    ['letters', drawn({ '#': 'X', S: 'A', G: 'B' }), /"A" as the start; "B" as a goal/],
    ['emoji for its ends', drawn({ '.': '⬜', '#': '⬛', S: '🐭', G: '🏁' }), /"🐭" as the start; "🏁" as a goal/],
    ['a finish', drawn({ G: 'F' }), /"F" as a goal/],
    ['an ellipsis', MAP.replace('...', '…'), /three dots/],
    ['its size', `3 5\n${MAP}`, /above line 2 counts the rows/],
    ['its size, width first', `5,3\n${spaced(MAP)}`, /above line 2 counts the rows/],
    ['its size and letters', `3 5\n${drawn({ '#': 'X' })}`, /above line 2 counts the rows/],
    ['emoji between commas', spaced(drawn({ '.': '⬜', '#': '⬛' }), ','), /"⬛" as a wall; "⬜" as floor/],
    ['a fence of tildes', `Level\n\n~~~\n${MAP}~~~\n`, /code block on line 3/],
    ['a long, indented fence', `- Map:\n\n\`\`\`\`\n${MAP}\`\`\`\`\n`.replace(/^(?=[`S.])/gm, '  '), /code block/],
    ['a command beside it', `\`\`\`sh\nwayfast solve a.md\n\`\`\`\n\`\`\`\n${MAP}\`\`\``, /code block on line 4/],
    ['a table', `Map:\n\n${spaced(MAP, ' | ').replace('\n', '\n:-:|---|---|---|--:\n')}\nThe end.`, /Markdown table/],
  ])('is read with %s, and says so', (_, text, note) => {
    for (const input of [text, RESAVED['Windows line ends'](text)]) {
      const { map, start, goals, notes } = readMap(input);
      expect([rowsOf(map), start, goals]).toEqual([['..#..', '.##.#', '.....'], { x: 0, y: 0 }, [{ x: 4, y: 2 }]]);
      expect(notes.join(' ')).toMatch(note);
    }
  });

  it.each(['##B#  \n#  #  \n#A##  \n   \n', '3 4\n##B#\n#  #\n#A##'])('has no floor outside the maze %j', (text) => {
    expect(rowsRead(text)).toEqual(['##.#', '#..#', '#.##']);
  });

  it('keeps a first row of letters', () => {
    expect(rowsRead('XXXBXX\nX    X\nXAXXXX')).toEqual(['###.##', '#....#', '#.####']);
  });

  it.each(['#', '□', '·', '░'])(
    'with spaces for its floor and %s for its walls has a cell for each character',
    (wall) => {
      forSeeds(100, (dice) => {
        const rows = rowsOf(randomMap(dice, { palettes: [[1]] }).grid).map((row) => `#${row}.#`);
        const text = rows.join('\n').replaceAll('.', ' ').replaceAll('#', wall);
        expect(rowsRead(text)).toEqual(rows);
      });
    },
  );

  it.each([spaced(MAP), drawn({ '.': '⬜' }), MAP.replace('...', '…')])(
    'is read literally when its format is given',
    (text) => {
      expect(rowsRead(text, { format: 'text' })).toEqual(rowsOf(Grid.fromText(text)));
    },
  );

  it('asks which of two unknown characters is the wall', () => {
    const text = drawn({ '.': '🟩', '#': '🟫' });
    expectRefusal(text, {}, 'ambiguous-file', /"🟩", "🟫".*--walls.*--open/);
    for (const options of [{ walls: ['🟫'] }, { open: ['🟩'] }]) expect(rowsRead(text, options)).toEqual(rowsRead(MAP));
  });

  it('asks which of two code blocks it is', () => {
    expectRefusal(RESAVED['a code fence'](MAP).repeat(2), {}, 'ambiguous-file', /line 6: .* on line 1/);
  });

  it("is not seen in a map.dat's walls", () => {
    expect(rowsRead('3,3\n~~~\ns e\n~~~')).toEqual(['###', '...', '###']);
  });
});

it('takes ghosts in a Pac-Man layout for floor, and each dot for a goal', () => {
  const { map, start, goals } = readMap('%%%%%%%%\n%.G oP.%\n%%%%%%%%');
  expect([rowsOf(map)[1], start.x, goals.map(({ x }) => x)]).toEqual(['#......#', 5, [1, 6]]);
});

it.each(['2 4\n0100\n0010', '4,2\n0,1,0,0\n0,0,1,0'])('skips the size above the matrix %j', (text) => {
  expect(rowsRead(text)).toEqual(['.#..', '..#.']);
});

it('reads a Moving AI map for land or for water', () => {
  const text = 'type octile\nheight 1\nwidth 3\nmap\n.W@';
  expect([rowsRead(text), rowsRead(text, { open: ['W'] })]).toEqual([['.##'], ['#.#']]);
  expect(readMap(text).notes[0]).toMatch(/^Water.*--open/);
});

it.each(['0,"my maps/a.map",4,3,0,1,2,0,"2,41",', '0\tmy maps/a.map\t4\t3\t0\t1\t2\t0\t2,41'])(
  'reads the query %j',
  (row) => {
    expect(readScenario(`version 1,,\n,,\n${row}`)).toMatchObject([{ map: 'my maps/a.map', width: 4, length: 2.41 }]);
  },
);
