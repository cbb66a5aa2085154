/** Two numbers a slot, and four slots to three words. */
const ROOM_A_WORD = (2 * 4) / 3;

/**
 * Words without repeats, in the order first seen. For a dictionary's worth of words, a Set takes longer than all the
 * rest of reading; this hash table keeps only numbers, which grow cheaply and give the collector nothing to trace.
 */
export class DistinctWords {
  readonly inOrder: string[] = [];
  /** Pairs of a word's hash and its place from 1. A place of 0 marks a free slot. At most three in four are taken. */
  #slots = new Int32Array(2 * 64);

  /** Makes room for so many more words at once, which spares growing step by step. */
  reserve(count: number): void {
    const needed = ROOM_A_WORD * (this.inOrder.length + count);
    if (needed > this.#slots.length) this.#slots = grown(this.#slots, 2 ** Math.ceil(Math.log2(needed)));
  }

  /** Whether the word was new. */
  add(word: string): boolean {
    const hash = hashOf(word);
    const slots = this.#slots;
    let at = firstSlot(hash, slots);
    for (; slots[at + 1] !== 0; at = nextSlot(at, slots)) {
      if (slots[at] === hash && this.inOrder[(slots[at + 1] as number) - 1] === word) return false;
    }
    slots[at] = hash;
    slots[at + 1] = this.inOrder.push(word);
    if (this.inOrder.length * ROOM_A_WORD > slots.length) this.#slots = grown(slots, slots.length * 4);
    return true;
  }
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

function grown(old: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(length);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let at = firstSlot(old[from] as number, slots);
    while (slots[at + 1] !== 0) at = nextSlot(at, slots);
    slots[at] = old[from] as number;
    slots[at + 1] = old[from + 1] as number;
  }
  return slots;
}
