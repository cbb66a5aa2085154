/** At most `most` items, evenly spaced. A list that is short enough is returned as the same array. */
export function evenSample<Item>(items: readonly Item[], most: number): readonly Item[] {
  const stride = Math.ceil(items.length / most);
  return stride <= 1 ? items : items.filter((_, at) => at % stride === 0);
}
