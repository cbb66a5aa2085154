import { expect, test } from "vitest";
import { findGiveaway } from "./giveaway.ts";

test.each([
  ["pear", "A Pear-shaped fruit", "pear"],
  ["baker", "someone who bakes", "bakes"],
  ["bake", "what baking is", "baking"],
  ["runner", "someone who is running", "running"],
  ["happy", "full of happiness", "happiness"],
  ["kind", "not unkind", "unkind"],
  ["decision", "a decisive act", "decisive"],
  ["rainbow", "it follows rain", "rain"],
  ["starfish", "it is not one of the fishes, nor a fish", "fish"],
  ["tooth", "one of your teeth", "teeth"],
  ["blue whale", "the largest whale", "whale"],
])("%s is given away by “%s”", (entry, clue, word) => {
  expect(findGiveaway(entry, clue)).toBe(word);
});

test.each([
  ["theme", "the main subject"],
  ["forest", "a place for trees"],
  ["cart", "a wagon pulled by a horse"],
])("%s is not given away by “%s”", (entry, clue) => {
  expect(findGiveaway(entry, clue)).toBeUndefined();
});
