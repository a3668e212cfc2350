/** Tells a road file's format by its first bytes, and hands it to its reader. */
import { describe } from '../../core/errors.js';
import { unsupported } from '../../core/options.js';
import { isGzip } from '../../io/inflate.js';
import { savedKind } from '../../prepared/saved-file.js';
import { buildRoadData } from '../build/road-data.js';
import { RoadSegments } from '../build/segments.js';
import { RoadNetwork } from '../network.js';
import { checkRoadOptions, READ_RULES } from '../options.js';
import { loadRoads } from '../saved.js';
import type { ReadRoadsOptions, RoadSource } from '../types.js';
import { ByteStream, chunksOf, gunzipped } from './byte-stream.js';
import { readGeoJson } from './geojson.js';
import { opensAsJson, readJson } from './geojson-text.js';
import { Input } from './input.js';
import { OsmExtract } from './osm-extract.js';
import { readOsmPbf } from './osm-pbf.js';
import { readOsmXml } from './osm-xml.js';

const OPENING_BYTES = 1024;
const FORMATS = 'Give OpenStreetMap PBF or XML, GeoJSON, or a prepared road network.';

/**
 * Reads OpenStreetMap PBF or XML, GeoJSON or a saved network, gzipped or not. OpenStreetMap data is read as it arrives.
 * A saved network that is given as bytes is used in place, so do not change them afterwards.
 */
export async function readRoads(source: RoadSource, options: ReadRoadsOptions = {}): Promise<RoadNetwork> {
  checkRoadOptions(options, READ_RULES, 'readRoads');
  const input = new Input('The road file', options);
  const raw = new ByteStream(chunksOf(source, input));
  let bytes = raw;
  try {
    if (isGzip(await raw.peek(2))) bytes = new ByteStream(gunzipped(raw, input));
    return await readNetwork(bytes, input, options);
  } finally {
    await bytes.close();
    await raw.close();
  }
}

async function readNetwork(bytes: ByteStream, input: Input, options: ReadRoadsOptions): Promise<RoadNetwork> {
  const opening = await bytes.peek(OPENING_BYTES);
  const kind = savedKind(opening);
  if (kind === 'graph' || kind === 'grid') {
    throw input.invalid(`this is a prepared ${kind}, not a road network. Open it with loadPrepared or wayfast solve.`);
  }
  if (kind) return checkedAgainst(options, RoadNetwork.of(...loadRoads(await bytes.take(Infinity))), input);

  const text = new TextDecoder().decode(opening).trimStart();
  const isPbf = opening[0] === 0 && text.includes('OSMHeader');
  const isOsm = isPbf || text.startsWith('<');
  const segments = new RoadSegments(options, isOsm ? 'osm' : 'geojson');
  if (isOsm) {
    if (options.joinDistance) throw unsupported('OpenStreetMap data', 'joinDistance', 'Its ways join at their nodes.');
    const extract = new OsmExtract(segments, input);
    await (isPbf ? readOsmPbf : readOsmXml)(bytes, extract, input);
    extract.finish();
  } else if (opensAsJson(text)) {
    readGeoJson(await readJson(bytes, input), segments, input);
  } else {
    throw input.invalid(whyUnknown(text));
  }
  return RoadNetwork.of(buildRoadData(segments, input));
}

function whyUnknown(text: string): string {
  if (text === '') return `it is empty. ${FORMATS}`;
  if (/^(BZh|PK)/.test(text)) return 'it is compressed with bzip2 or zip. Decompress it first.';
  if (/^[^\n]+\.(pbf|osm|gz|\w*json|wayfast)$/i.test(text)) {
    return `${describe(text)} looks like a path. Give the file's contents, such as createReadStream(path).`;
  }
  if (/^p (sp|aux) /m.test(text)) return 'it is a DIMACS graph. Open it with loadMap or wayfast solve.';
  return `it begins with ${describe(text)}, which is no road format. ${FORMATS} Text must be UTF-8, not UTF-16.`;
}

/** A saved network's costs are fixed, so asking for others must not pass in silence. */
function checkedAgainst(options: ReadRoadsOptions, saved: RoadNetwork, input: Input): RoadNetwork {
  const { profile, prefer, cost, joinDistance, turnDelays } = options;
  const refuse = (option: keyof ReadRoadsOptions, wanted: string): never => {
    const fault = `${input.name} was prepared for ${saved.prefer} routes with the ${saved.profile} profile`;
    const message = `${fault}, not for ${wanted}. Prepare the original file again for that, or leave the option out.`;
    throw input.error('unsupported-option', message, { option, value: options[option] });
  };
  if (joinDistance) refuse('joinDistance', 'joining lines again');
  // Walkers have no delays, so either value gives them the same network.
  if (turnDelays === !saved.planner.data.detail?.turns.delays.length && saved.profile !== 'foot') {
    refuse('turnDelays', `routes ${turnDelays ? 'with' : 'without'} turn delays`);
  }
  if (cost) refuse('cost', 'a new cost function');
  if (prefer && prefer !== saved.prefer) refuse('prefer', `${prefer} routes`);
  if (profile && profile !== saved.profile) refuse('profile', `the ${profile} profile`);
  return saved;
}
