/**
 * Words without repeats, in the order first seen. For a dictionary's worth of words, a Set takes longer than all the
 * rest of reading. A large list is mostly sorted, and a word that sorts after all before it must be new. The others go
 * into a hash table that keeps only numbers, which grow cheaply and give the collector nothing to trace.
 */
export class DistinctWords {
  readonly inOrder: string[] = [];
  readonly #ascending: string[] = [];
  #hashed = 0;
  /** Pairs of a word's hash and its place from 1. A place of 0 marks a free slot. At most half are taken. */
  #slots = new Int32Array(2 * 64);

  /** Whether the word was new. */
  add(word: string): boolean {
    if (word > (this.#ascending.at(-1) ?? "")) {
      this.#ascending.push(word);
      this.inOrder.push(word);
      return true;
    }
    if (holds(this.#ascending, word)) return false;
    const hash = hashOf(word);
    const slots = this.#slots;
    let at = firstSlot(hash, slots);
    for (; slots[at + 1] !== 0; at = nextSlot(at, slots)) {
      if (slots[at] === hash && this.inOrder[(slots[at + 1] as number) - 1] === word) return false;
    }
    slots[at] = hash;
    slots[at + 1] = this.inOrder.push(word);
    if (++this.#hashed * 4 > slots.length) this.#slots = grown(slots);
    return true;
  }
}

function holds(sorted: readonly string[], word: string): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < word) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === word;
}

/** FNV-1a, with the high bits folded into the low ones that choose the slot. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 16);
}

function firstSlot(hash: number, slots: Int32Array): number {
  return (hash << 1) & (slots.length - 1);
}

function nextSlot(at: number, slots: Int32Array): number {
  return (at + 2) & (slots.length - 1);
}

function grown(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(old.length * 4);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let at = firstSlot(old[from] as number, slots);
    while (slots[at + 1] !== 0) at = nextSlot(at, slots);
    slots[at] = old[from] as number;
    slots[at + 1] = old[from + 1] as number;
  }
  return slots;
}
