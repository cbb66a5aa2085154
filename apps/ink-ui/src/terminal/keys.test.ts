import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyDecoder } from "./keys.ts";

function decode(...chunks) {
  const decoder = new KeyDecoder();
  const keys = [...chunks.flatMap((chunk) => decoder.decode(chunk)), ...decoder.flush()];
  return keys.map((key) => key.text ?? `<${key.name}>`).join(" ");
}

test.each([
  ["hi\r", "h i <enter>"],
  ["a\r\nb\nc\r\r", "a <enter> b <enter> c <enter> <enter>"],
  ["\x7f\b\x1b[3~", "<backspace> <backspace> <backspace>"],
  ["\x1b[A\x1bOB\x1b[1;5Cx", "<up> <down> <right> x"],
  ["\x1b[5~\x1b[6;2~\x1b[1~\x1b[F", "<page-up> <page-down> <home> <end>"],
  ["\x1b", "<escape>"],
  ["\x1b\x1b[A", "<escape> <up>"],
  ["\x1bq", "<escape> q"],
  ["\x15\x1b\x7f", "<clear> <clear>"],
  ["\x03\x04\x1a\t", "<interrupt> <end-of-input> <suspend> <tab>"],
  ["e\u0301ж猫", "e\u0301 ж 猫"],
  ["\x1b[200~ab\x1b[201~", "a b"],
  ["\x1bOP\x1b[15~\x1b[[A\x1b[I\x00\x9b", ""],
])("%j is %s", (chunk, keys) => {
  expect(decode(chunk)).toBe(keys);
});

test("where the chunks are cut makes no difference", () => {
  const key = fc.constantFrom("a", "O", "[", "é", "\r", "\r\n", "\x7f", "\x1b[A", "\x1bOD", "\x1b[3~", "\x1b[1;5C");
  fc.assert(
    fc.property(fc.array(key), fc.nat(), (keys, cut) => {
      const text = keys.join("");
      const at = cut % (text.length + 1);
      expect(decode(text.slice(0, at), text.slice(at))).toBe(decode(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});
