/** Which units have come to rest on each cell. Others that are sent there stand beside them. */
export class Occupancy<Unit> {
  /** In the order in which they came. */
  private readonly unitsByCell = new Map<number, Unit[]>();
  private readonly cellsByUnit = new Map<Unit, readonly number[]>();

  has(unit: Unit): boolean {
    return this.cellsByUnit.has(unit);
  }

  /** The unit that has rested longest on a cell. */
  firstOn(cell: number): Unit | undefined {
    return this.unitsByCell.get(cell)?.[0];
  }

  add(unit: Unit, cells: readonly number[]): void {
    this.cellsByUnit.set(unit, cells);
    for (const cell of cells) {
      if (!this.unitsByCell.get(cell)?.push(unit)) this.unitsByCell.set(cell, [unit]);
    }
  }

  delete(unit: Unit): void {
    const cells = this.cellsByUnit.get(unit);
    if (!cells) return;
    this.cellsByUnit.delete(unit);
    for (const cell of cells) {
      const units = this.unitsByCell.get(cell) ?? [];
      units.splice(units.indexOf(unit), 1);
      if (units.length === 0) this.unitsByCell.delete(cell);
    }
  }
}
