/** Values that several units share. Each is made for its first user and forgotten with its last. */
export class Shared<Value extends { readonly key: string | number; users: number }> {
  private readonly byKey = new Map<string | number, Value>();

  values(): Iterable<Value> {
    return this.byKey.values();
  }

  get(key: string | number): Value | undefined {
    return this.byKey.get(key);
  }

  join(value: Value): Value {
    if (value.users++ === 0) this.byKey.set(value.key, value);
    return value;
  }

  /** Says whether that was its last user. */
  leave(value: Value): boolean {
    return --value.users === 0 && this.byKey.delete(value.key);
  }
}
