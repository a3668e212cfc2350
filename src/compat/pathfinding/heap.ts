/**
 * The general binary heap that `pathfinding` passes on to its users. No search here uses it. The `heap` package cannot
 * replace it: that one pops equal items in another order, and its `clone` forgets the comparison.
 */

/** Below zero when `first` should leave before `second`. */
export type Compare<Item> = (first: Item, second: Item) => number;

function ascending<Item>(first: Item, second: Item): number {
  return first < second ? -1 : Number(first > second);
}

/** The least item leaves first. The static methods do the same to an array of your own. */
export class Heap<Item> {
  /** The items, in heap order. */
  nodes: Item[] = [];
  /** The comparison. By default, `<` and `>`. */
  cmp: Compare<Item>;

  /** Makes an empty heap. */
  constructor(compare?: Compare<Item> | null) {
    this.cmp = compare ?? ascending;
  }

  /** Adds an item to an array in heap order. */
  static push<Item>(items: Item[], item: Item, compare: Compare<Item> = ascending): void {
    rise(items, items.push(item) - 1, compare);
  }

  /** Removes and returns the array's least item. */
  static pop<Item>(items: Item[], compare: Compare<Item> = ascending): Item | undefined {
    const last = items.pop();
    return items.length === 0 ? last : Heap.replace(items, last as Item, compare);
  }

  /** Pops, then pushes. */
  static replace<Item>(items: Item[], item: Item, compare: Compare<Item> = ascending): Item | undefined {
    const least = items[0];
    items[0] = item;
    sink(items, 0, compare);
    return least;
  }

  /** Pushes, then pops. */
  static pushpop<Item>(items: Item[], item: Item, compare: Compare<Item> = ascending): Item {
    return items.length > 0 && compare(items[0], item) < 0 ? (Heap.replace(items, item, compare) as Item) : item;
  }

  /** Puts an array in heap order. */
  static heapify<Item>(items: Item[], compare: Compare<Item> = ascending): void {
    for (let index = (items.length >> 1) - 1; index >= 0; index--) sink(items, index, compare);
  }

  /** Moves an item whose key has changed to its new place. */
  static updateItem<Item>(items: Item[], item: Item, compare: Compare<Item> = ascending): void {
    const index = items.indexOf(item);
    if (index < 0) return;
    rise(items, index, compare);
    sink(items, index, compare);
  }

  /** The least items, least first. */
  static nsmallest<Item>(items: readonly Item[], count: number, compare: Compare<Item> = ascending): Item[] {
    return [...items].sort(compare).slice(0, count);
  }

  /** The greatest items, greatest first. */
  static nlargest<Item>(items: readonly Item[], count: number, compare: Compare<Item> = ascending): Item[] {
    return Heap.nsmallest(items, count, (first, second) => compare(second, first));
  }

  /** Adds an item. */
  push(item: Item): void {
    Heap.push(this.nodes, item, this.cmp);
  }

  /** Removes and returns the least item. */
  pop(): Item | undefined {
    return Heap.pop(this.nodes, this.cmp);
  }

  /** Pops, then pushes. */
  replace(item: Item): Item | undefined {
    return Heap.replace(this.nodes, item, this.cmp);
  }

  /** Pushes, then pops. */
  pushpop(item: Item): Item {
    return Heap.pushpop(this.nodes, item, this.cmp);
  }

  /** Restores heap order after `nodes` was changed directly. */
  heapify(): void {
    Heap.heapify(this.nodes, this.cmp);
  }

  /** Moves an item whose key has changed to its new place. */
  updateItem(item: Item): void {
    Heap.updateItem(this.nodes, item, this.cmp);
  }

  /** The least item, which stays in the heap. */
  peek(): Item | undefined {
    return this.nodes[0];
  }

  /** Whether the heap holds this item. */
  contains(item: Item): boolean {
    return this.nodes.includes(item);
  }

  /** Removes every item. */
  clear(): void {
    this.nodes = [];
  }

  /** Whether it has no items. */
  empty(): boolean {
    return this.nodes.length === 0;
  }

  /** The number of items. */
  size(): number {
    return this.nodes.length;
  }

  /** A copy with the same comparison. */
  clone(): Heap<Item> {
    return Object.assign(new Heap(this.cmp), { nodes: this.toArray() });
  }

  /** A copy of `nodes`. */
  toArray(): Item[] {
    return [...this.nodes];
  }

  /** The same as `push`. */
  declare insert: Heap<Item>['push'];
  /** The same as `peek`. */
  declare top: Heap<Item>['peek'];
  /** The same as `peek`. */
  declare front: Heap<Item>['peek'];
  /** The same as `contains`. */
  declare has: Heap<Item>['contains'];
  /** The same as `clone`. */
  declare copy: Heap<Item>['clone'];

  static {
    const { push, peek, contains, clone } = Heap.prototype;
    Object.assign(Heap.prototype, { insert: push, top: peek, front: peek, has: contains, copy: clone });
  }
}

function rise<Item>(items: Item[], from: number, compare: Compare<Item>): void {
  for (let child = from; child > 0; ) {
    const parent = (child - 1) >> 1;
    if (!(compare(items[child], items[parent]) < 0)) return;
    [items[parent], items[child]] = [items[child], items[parent]];
    child = parent;
  }
}

function sink<Item>(items: Item[], from: number, compare: Compare<Item>): void {
  for (let parent = from; 2 * parent + 1 < items.length; ) {
    const left = 2 * parent + 1;
    const child = left + 1 < items.length && compare(items[left + 1], items[left]) < 0 ? left + 1 : left;
    if (!(compare(items[child], items[parent]) < 0)) return;
    [items[parent], items[child]] = [items[child], items[parent]];
    parent = child;
  }
}
