export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
