import type { Maze } from '../../maze/index.js';
import { wantsEnd } from '../options.js';
import type { Source } from '../source.js';
import type { Ends, Reading } from '../types.js';

/** Where a maze's file marks no ends, they are the bottom left and the top right. */
export function withEnds(source: Source, map: Maze, { start, goals = [] }: Ends = {}): Reading {
  const entrance = 'the entrance is taken to be at the bottom left';
  const assumesStart = !start && wantsEnd(source.options, 'start');
  const assumesGoal = goals.length === 0 && wantsEnd(source.options, 'goal');
  if (assumesStart && assumesGoal) {
    source.notes.push(`The maze has no marks, so ${entrance} and the exit at the top right.`);
  } else if (assumesStart) {
    source.notes.push(`The maze marks no start, so ${entrance}.`);
  } else if (assumesGoal) {
    source.notes.push('The maze marks no goal, so the exit is taken to be at the top right.');
  }
  return {
    map,
    start: start ?? { x: 0, y: map.height - 1 },
    goals: goals.length > 0 ? [...goals] : [{ x: map.width - 1, y: 0 }],
  };
}

/** Whether a reader would arrive at these ends with no marks to tell it. */
export function areAssumedEnds(maze: Maze, { start, goals = [] }: Ends): boolean {
  const isEntrance = start?.x === 0 && start.y === maze.height - 1;
  return isEntrance && goals.length === 1 && goals[0].x === maze.width - 1 && goals[0].y === 0;
}
