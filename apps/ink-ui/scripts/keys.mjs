// What a terminal sends for keys that type nothing, and for a paste.
export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  end: "\x1b[F",
  escape: "\x1b",
  shiftTab: "\x1b[Z",
  delete: "\x1b[3~",
  pageDown: "\x1b[6~",
};

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
