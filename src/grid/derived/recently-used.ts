const MOST_KEPT = 512;

/**
 * Keeps the values used most recently. It makes room for one more whenever a key that it dropped is wanted again. So a
 * game keeps the tables for all its unit types, and calls with ever new options leave only a few on the map.
 */
export class RecentlyUsed<Value> {
  /** Least recently used first. */
  private readonly values = new Map<string, Value>();
  private readonly dropped = new Set<string>();

  constructor(private capacity: number) {}

  get any(): Value | undefined {
    return this.values.values().next().value;
  }

  get(key: string): Value | undefined {
    const value = this.values.get(key);
    if (value !== undefined && this.values.size > 1) {
      this.values.delete(key);
      this.values.set(key, value);
    }
    return value;
  }

  add(key: string, value: Value): Value {
    const { values, dropped } = this;
    if (dropped.delete(key) && this.capacity < MOST_KEPT) this.capacity += 1;
    if (values.size >= this.capacity) {
      const [oldest] = values.keys();
      values.delete(oldest);
      if (dropped.size === MOST_KEPT) dropped.clear();
      dropped.add(oldest);
    }
    values.set(key, value);
    return value;
  }
}
