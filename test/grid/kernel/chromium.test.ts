import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Grid } from 'wayfast';
import { chromiumPath, useBrowser } from '../../support/browser.js';
import { DIAGONAL_RULES, Dice, expectCost } from '../../support/grids.js';
import { keyOf, Oracle } from '../../support/oracle.js';
import { root } from '../../support/project.js';

const newPage = useBrowser();

/** Runs in the page, and in Node. */
function solveAll({ createFinder, Grid }, cases) {
  return cases.map(({ rows, options, from, goals, avoid }) => {
    const finder = createFinder(Grid.fromRows(rows, { cost: (tile) => tile || Infinity }), options);
    // Enough searches for a map this small to be given a kernel.
    for (let round = 0; round < 400; round++) finder.cost(from, goals[0]);
    return goals.map((goal) => finder.find(from, goal, { avoid }));
  });
}

const dice = new Dice(8);
const CASES = DIAGONAL_RULES.flatMap((diagonal) =>
  [false, true].flatMap((landmarks) =>
    [1, 4].map((mud) => {
      const size = { width: 40, height: 36 };
      const tileAt = (x, y) => (x + y > 2 && dice.chance(0.15) ? 0 : (x >> 3) % 2 && (y >> 3) % 2 ? mud : 1);
      const rows = Array.from({ length: size.height }, (_, y) =>
        Array.from({ length: size.width }, (_, x) => tileAt(x, y)),
      );
      const [goals, avoid] = dice.times(2, 2, () => dice.times(8, 8, () => dice.point(size)));
      return { rows, options: { diagonal, landmarks, algorithm: 'jps' }, from: { x: 0, y: 0 }, goals, avoid };
    }),
  ),
);

async function servePage(policy) {
  const lib = { entry: join(root, 'src/index.ts'), name: 'wayfast', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  const server = createServer((request, response) => {
    const isScript = request.url === '/wayfast.js';
    response.writeHead(200, {
      'Content-Type': isScript ? 'text/javascript' : 'text/html',
      'Content-Security-Policy': policy,
    });
    response.end(isScript ? `${output[0].code}\n${COUNT_KERNELS}\n${solveAll}\n${SOLVE}` : PAGE);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

const PAGE = '<link rel="icon" href="data:,"><script src="wayfast.js"></script>';
const COUNT_KERNELS = `var kernels = 0;
  WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...args) { super(...args); kernels += 1; } };`;
/** The page's own script does the work, since a script that the test injects is exempt from the policy. */
const SOLVE = `var results = solveAll(wayfast, ${JSON.stringify(CASES)});`;

describe.skipIf(!chromiumPath)('in Chromium', () => {
  it.each([
    ["script-src 'self' 'wasm-unsafe-eval'", true],
    ["script-src 'self'", false],
  ])('under the policy %s, paths are exact and the same as in Node', async (policy, hasKernel) => {
    const page = await newPage();
    await page.goto(await servePage(policy));
    const results = await page.evaluate('results');
    expect((await page.evaluate('kernels')) >= CASES.length).toBe(hasKernel);
    expect(results).toEqual(solveAll(await import('wayfast'), CASES));
    for (const [index, { rows, options, from, goals, avoid }] of CASES.entries()) {
      const grid = Grid.fromRows(rows, { cost: (tile) => tile || Infinity });
      const costs = new Oracle(grid, { ...options, avoid }, from).costsFrom(from);
      for (const [place, goal] of goals.entries())
        expectCost(results[index][place].cost, costs.get(keyOf(goal)) ?? Infinity);
    }
  });
});
