/** Values that several units share. Each is made for its first user and forgotten with its last. */
export class Shared<Value extends { readonly key: string | number; users: number }> {
  /** Counts the values made, which gives each a number of its own. */
  made = 0;
  private readonly byKey = new Map<string | number, Value>();

  values(): Iterable<Value> {
    return this.byKey.values();
  }

  get(key: string | number): Value | undefined {
    return this.byKey.get(key);
  }

  join(value: Value): Value {
    if (value.users++ > 0) return value;
    this.byKey.set(value.key, value);
    this.made = (this.made + 1) & 0x3fff_ffff;
    return value;
  }

  /** Says whether that was its last user. */
  leave(value: Value): boolean {
    return --value.users === 0 && this.byKey.delete(value.key);
  }
}
