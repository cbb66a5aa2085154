// Of all that the compiler's ES2023 lets us use, the oldest browsers lack only these.
// They are written out because core-js takes 20 kB for them, in every page of one file.

const COPYING_METHODS = {
  toReversed<Item>(this: Item[]): Item[] {
    return [...this].reverse();
  },
  toSorted<Item>(this: Item[], compare?: (a: Item, b: Item) => number): Item[] {
    return [...this].sort(compare);
  },
  toSpliced<Item>(this: Item[], ...change: [start: number, count: number, ...items: Item[]]): Item[] {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with<Item>(this: Item[], index: number, item: Item): Item[] {
    const [copy, at] = [[...this], index < 0 ? this.length + index : index];
    if (at < 0 || at >= copy.length) throw new RangeError(`Invalid index: ${index}`);
    copy[at] = item;
    return copy;
  },
};

for (const [name, value] of Object.entries(COPYING_METHODS)) {
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
