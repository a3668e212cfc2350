import type { AgentMap, SharedRoute } from '../map.js';
import type { Destination } from './destination.js';

/** Fields are as large as the map. Once they hold this many cells in all, further groups get a path for each unit. */
const MOST_CELLS_IN_FIELDS = 1 << 22;
const FIELDS_ALWAYS_ALLOWED = 4;
/** A few units far from their target set off much sooner on a search each than by waiting for a field. */
const CELLS_FLOODED_FOR_A_PATH = 10_000;
/** The goals of a wider range take too long to list. */
const WIDEST_RANGE = 32;

/** The flow fields that units with the same order share. A field outlives its order, since it may serve the next. */
export class Fields {
  private kept: { readonly route: SharedRoute; destination: Destination<unknown> }[] = [];

  /** Undefined where a search for each unit is better, or there is no room. */
  fieldFor(destination: Destination<unknown>, from: number): SharedRoute | undefined {
    const { map, users, key } = destination;
    if (!map.fields || users < 2 || destination.within > WIDEST_RANGE) return undefined;
    const { kept } = this;
    const { cellCount } = map.fields;
    let field = kept.find((held) => held.route.map === map && held.destination.key === key);
    if (!field) {
      const distance = destination.distanceFrom(from);
      if (Math.min(cellCount, 3 * distance * distance) > users * CELLS_FLOODED_FOR_A_PATH) return undefined;
      field = kept.find((held) => held.route.map === map && held.route.users === 0 && held.destination.users === 0);
    }
    if (field) {
      field.destination = destination;
      field.route.setGoals(destination.listGoals());
      return field.route;
    }
    const most = Math.max(FIELDS_ALWAYS_ALLOWED, MOST_CELLS_IN_FIELDS / cellCount);
    const slot = kept.length < most ? kept.length : kept.findIndex(({ route }) => route.users === 0);
    if (slot < 0) return undefined;
    kept[slot] = { route: map.fields.create(destination.listGoals()), destination };
    return kept[slot].route;
  }

  forget(map: AgentMap): void {
    this.kept = this.kept.filter(({ route }) => route.map !== map);
  }
}
