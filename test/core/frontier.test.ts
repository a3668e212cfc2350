import { expect, it } from 'vitest';
import { BucketQueue } from '../../src/core/bucket-queue';
import { Workspace } from '../../src/core/frontier';
import { forSeeds } from '../support/grids';

it('gives entries by priority, then the larger cost, then the one added last', () => {
  forSeeds(100, (dice) => {
    const frontier = new Workspace(200).frontier();
    frontier.resume();
    const open = [];
    for (let node = 0; node < 200; node++) {
      const [cost, priority] = [dice.between(0, 2), dice.between(0, 5)];
      open.push({ entry: frontier.add(node, -1, cost, priority), cost, priority });
      open.sort((one, other) => other.priority - one.priority || one.cost - other.cost || one.entry - other.entry);
      while (dice.chance(0.45)) expect(frontier.pop()).toBe(open.pop()?.entry ?? -1);
    }
  });
});

it('forgets earlier searches when the bases start again', () => {
  const workspace = new Workspace(4);
  for (const nextBase of [1, 2 ** 29, 2 ** 29 + 1]) {
    workspace.nextBase = Math.max(workspace.nextBase, nextBase);
    const frontier = workspace.frontier();
    frontier.resume();
    expect(frontier.entryOf(2)).toBeLessThan(0);
    frontier.add(2, -1, 0, 0);
    frontier.pause();
    frontier.release();
  }
  expect(workspace.nextBase).toBe(2);
});

it('never claims that its buckets hold nothing below an entry that they hold', () => {
  forSeeds(10, (dice) => {
    const queue = new BucketQueue();
    const defers = dice.chance(0.5);
    queue.reset(1, 0, defers);
    const links = [];
    const priorities = [0];
    queue.push(0, priorities, links);
    let popped = 0;
    for (let entry = queue.pop(priorities, links); entry >= 0; entry = queue.pop(priorities, links), popped++) {
      expect(queue.lowestPriority).toBeLessThanOrEqual(priorities[entry]);
      if (defers) expect(queue.lowestPriority).toBeGreaterThan(priorities[entry] - 2);
      dice.times(1, priorities.length % 50 === 0 ? 2 : 1, () => {
        const priority = priorities[entry] + dice.fraction() * 1500;
        if (priorities.length < 2000) queue.push(priorities.push(priority) - 1, priorities, links);
      });
    }
    expect(popped).toBe(2000);
  });
});

it('stops borrowing the index once refilling it would cost about as much as having one', () => {
  const workspace = new Workspace(4000);
  const [large, other] = [workspace.frontier(), workspace.frontier()];
  large.resume();
  for (let node = 0; node < 2000; node++) large.add(node, -1, node, node);
  large.pause();
  other.resume();
  other.add(7, -1, 0, 0);
  other.pause();
  large.resume();
  expect([large.entryOf(7), workspace.holder]).toEqual([7, other]);
});
