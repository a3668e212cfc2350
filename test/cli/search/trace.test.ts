import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scratch, wayfast } from '../run.js';

const TEXTBOOK = `\
3 1 3 1 3 0 3
0 4 1 4 1 4 1
3 1 3 0 3 1 3
1 4 1 4 1 4 1
3 0 3 1 3 0 3
1 4 1 4 1 4 1
3 0 3 1 3 1 3
`;
const TAKEN = ['1,1', '1,2', '1,3', '2,3', '2,4', '3,4', '3,3', '4,3', '4,4'];

function solve(...flags: string[]) {
  return wayfast(['solve', '-', '--coords', 'cartesian', ...flags], { stdin: TEXTBOOK });
}

describe('the textbook maze', () => {
  it('is drawn with its moves and coordinates, and the assumed ends are reported', async () => {
    const { stdout, stderr } = await solve();
    expect(stdout).toMatch(/Moves +↑ ↑ → ↑ → ↓ → ↑\n/);
    expect(stdout).toContain(TAKEN.map((point) => `(${point})`).join(' '));
    expect(stderr).toMatch(/bottom left.*top right/);
  });

  it('says nothing of assumed ends when both are given', async () => {
    expect(await solve('--from', '2,2', '--to', '3,3')).toMatchObject({ status: 0, stderr: '' });
  });

  it('gives the textbook trace as JSON', async () => {
    const { cost, trace } = JSON.parse((await solve('--trace', '--json')).stdout);
    expect(cost).toBe(8);
    expect(trace.map(({ node }) => `${node.x},${node.y}`)).toEqual(TAKEN);
    expect(trace.map(({ g }) => g)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect(trace.map(({ f }) => f)).toEqual([6, 6, 6, 6, 6, 6, 8, 8, 8]);
    expect(trace[1]).toMatchObject({ h: 5, parent: { x: 1, y: 1 }, open: [{ x: 1, y: 3 }], closedCount: 2 });
  });

  it('gives it as a table above the result', async () => {
    const { stdout } = await solve('--trace');
    expect(stdout).toMatch(/^Step +Node +g +h +f +OPEN \(f\) +CLOSED\n/);
    expect(stdout).toMatch(/\n +4 +\(2,3\) +3 +3 +6 +\(2,4\):6 \(2,2\):8 +\(1,1\) \(1,2\) \(1,3\) \(2,3\)\n.*Found/s);
  });

  it('heads each pass of IDA* with its bound', async () => {
    expect((await solve('--trace', '--algorithm', 'idastar')).stdout).toMatch(
      /\nPass 1, f ≤ 6\n.* 6 +\(3,4\)[^\n]*\n\nPass 2, f ≤ 8\n +7 +\(1,1\)/s,
    );
    expect((await solve('--trace-format', 'markdown', '--algorithm', 'idastar')).stdout).toMatch(/Pass 2.*\n\| 7 /);
    expect((await solve('--trace', '--algorithm', 'bidirectional')).stdout).not.toContain('Pass');
  });

  it('heads a weighted f with its formula', async () => {
    expect((await solve('--trace', '--weight', '1.5')).stdout).toMatch(
      /h +f=g\+1\.5h +OPEN.*\n +1 +\(1,1\) +0 +6 +9 /s,
    );
  });

  it.each([
    ['steps.json', 'json', /^\[\n {2}\{"step":1,"node":\{"x":1,"y":1\}/],
    ['steps.md', 'markdown', /^\| Step \|/],
    ['tree.dot', 'dot', /^digraph search \{.*"9\. \(4,4\)/s],
    ['maze.trace.json', 'posthoc', /^\{"version":"1\.4\.0"/],
    ['maze.trace.yaml', 'posthoc', /^\{"version":"1\.4\.0"/],
  ])('saves %s as --trace-format %s prints it', async (name, format, beginning) => {
    const path = scratch()(name);
    expect((await solve('--trace-out', path)).stdout).not.toContain('CLOSED');
    expect(readFileSync(path, 'utf8')).toMatch(beginning);
    expect((await solve('--trace-format', format)).stdout).toBe(readFileSync(path, 'utf8'));
  });
});

describe('a long trace', () => {
  const corridor = (length: number, ...flags: string[]) =>
    wayfast(['solve', '-', '--trace', '--json', ...flags], { stdin: `S${'.'.repeat(length - 2)}G` });

  it('grows in proportion to its steps, and says that its lists are cut', async () => {
    const [short, long] = [await corridor(1000), await corridor(4000)];
    expect(long.stdout.length / short.stdout.length).toBeLessThan(4.5);
    expect(long.stderr).toContain('4,000 steps');
    expect(JSON.parse(long.stdout).trace.at(-1)).toMatchObject({
      step: 4000,
      closed: { length: 4 },
      closedCount: 4000,
    });
  });

  it('lists everything when asked to', async () => {
    const { stdout, stderr } = await corridor(150, '--trace-lists', 'all');
    expect([JSON.parse(stdout).trace.at(-1).closed.length, stderr]).toEqual([150, '']);
  });
});
