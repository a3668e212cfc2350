/** Scenes as text: in a file, in the browser's storage, and packed into a link. */
import * as v from 'valibot';
import { WayfastError } from 'wayfast';
import { faultIn } from './exercise.js';
import { FIRST_GRAPH } from './exercise-examples.js';
import { canWrap, isLinked } from './links.js';
import { EXAMPLE_LEVEL } from './mesh-level.js';
import { pack, unpack } from './packing.js';
import { restoreMap, saveMap } from './saved-map.js';
import type { Snapshot } from './scene.js';
import { HEADER, PLAIN_SCENE_VERSION, SAVED_SCENE, SCENE_FORMAT, SCENE_VERSION } from './scene-schema.js';

export const MAX_SCENE_BYTES = 2 ** 26;
export const MAX_LINK_LENGTH = 100_000;
export const LINK_PREFIX = '#scene=';

const LONGEST_PROBLEM = 200;

export function writeScene({ scene: { board, links, ...settings }, view, step }: Snapshot): string {
  // A later release may have other examples.
  const graph = settings.graph ?? (view === 'graph' ? FIRST_GRAPH : undefined);
  const mesh = settings.mesh ?? (view === 'mesh' ? EXAMPLE_LEVEL : undefined);
  const version =
    isLinked(links) ||
    settings.game.buildings?.length ||
    settings.roads.stops?.length ||
    settings.puzzle.goal ||
    graph ||
    mesh
      ? SCENE_VERSION
      : PLAIN_SCENE_VERSION;
  const parts = { view, step, ...settings, graph, mesh, ...(isLinked(links) && links), map: saveMap(board) };
  return JSON.stringify({ format: SCENE_FORMAT, version, ...parts });
}

/** Tells a scene from a map by the start of its file. */
export function looksLikeScene(name: string, opening: string): boolean {
  return /\.scene\.json$/i.test(name) || new RegExp(`"format"\\s*:\\s*"${SCENE_FORMAT}"`).test(opening);
}

export function checkSceneSize(size: number, source: string): void {
  if (size <= MAX_SCENE_BYTES) return;
  throw new WayfastError('too-large', `${source} is past the limit of ${MAX_SCENE_BYTES / 2 ** 20} MiB for a scene.`);
}

/** `source` is what messages call the text. */
export async function readScene(text: string, source: string): Promise<Snapshot> {
  const damaged = (problem: string): Error =>
    new WayfastError(
      'invalid-file',
      `${source} is damaged: ${problem.slice(0, LONGEST_PROBLEM)}. Get a new copy of it.`,
    );
  function check<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value {
    const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
    if (success) return output;
    throw damaged(`at ${v.getDotPath(issues[0]) ?? 'its top'}, ${issues[0].message}`);
  }

  checkSceneSize(text.length, source);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged('it is not valid JSON');
  }
  const { version } = check(HEADER, json);
  if (version > SCENE_VERSION) {
    const problem = `${source} is a version ${version} scene, and this playground reads up to version ${SCENE_VERSION}.`;
    throw new WayfastError('invalid-file', `${problem} Open it in a newer release of Wayfast.`);
  }
  const { map, view, step, portals, wrap, ...settings } = check(SAVED_SCENE, json);
  const board = await restoreMap(map, damaged);
  const links = { portals, wrap };
  if (board.kind === 'maze' && isLinked(links)) throw damaged('a maze cannot have portals or wrap');
  if (wrap && !canWrap(board, wrap)) throw damaged('its map has an odd number of shifted lines, and cannot wrap');
  const stray = [settings.start, ...settings.goals, ...portals.flatMap(({ from, to }) => [from, to])].find(
    (point) => !board.contains(point),
  );
  if (stray) throw damaged(`(${stray.x}, ${stray.y}) is off its ${board.width} x ${board.height} map`);
  const fault = settings.graph && faultIn(settings.graph);
  if (fault) throw damaged(fault);
  return { scene: { ...settings, board, links }, view, step };
}

/** The part of a link from `#` on, which a browser never sends to a server. */
export function writeLink(snapshot: Snapshot): string {
  const link = LINK_PREFIX + pack(new TextEncoder().encode(writeScene(snapshot)));
  checkLinkLength(link);
  return link;
}

export async function readLink(link: string): Promise<Snapshot> {
  checkLinkLength(link);
  const bytes = await unpack(link.slice(LINK_PREFIX.length), MAX_SCENE_BYTES);
  if (bytes === 'too-large') checkSceneSize(Infinity, 'The link');
  if (typeof bytes === 'string') {
    throw new WayfastError('invalid-file', 'The link is damaged or cut short. Copy the whole link and try again.');
  }
  return readScene(new TextDecoder().decode(bytes), 'The link');
}

function checkLinkLength({ length }: string): void {
  if (length <= MAX_LINK_LENGTH) return;
  const problem = `The link is ${length} characters long, past the limit of ${MAX_LINK_LENGTH}.`;
  throw new WayfastError('too-large', `${problem} Share a scene file instead.`);
}
