/** Values for a few cells. It knows no width, since a program may name points before it sets a grid. */
export class PointTable<Value> {
  private readonly rows = new Map<number, Map<number, Value>>();

  get isEmpty(): boolean {
    return this.rows.size === 0;
  }

  get(x: number, y: number): Value | undefined {
    return this.rows.get(y)?.get(x);
  }

  /** Undefined removes the cell's value. */
  set(x: number, y: number, value: Value | undefined): void {
    const row = this.rows.get(y) ?? new Map<number, Value>();
    if (value === undefined) row.delete(x);
    else row.set(x, value);
    if (row.size === 0) this.rows.delete(y);
    else this.rows.set(y, row);
  }

  *cells(): Iterable<[x: number, y: number]> {
    for (const [y, row] of this.rows) for (const x of row.keys()) yield [x, y];
  }

  clear(): void {
    this.rows.clear();
  }
}
