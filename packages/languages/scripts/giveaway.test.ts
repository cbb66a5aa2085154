import { expect, test } from "vitest";
import { findGiveaway } from "./giveaway.ts";

test.each([
  ["es", "cantante", "persona que canta", "canta"],
  ["es", "juego", "sirve para jugar", "jugar"],
  ["es", "girasol", "flor que mira al sol", "sol"],
  ["es", "parar", "frenar para no chocar", undefined],
  ["fr", "fermier", "il vit à la ferme", "ferme"],
  ["fr", "élève", "un bon eleve", "eleve"],
  ["fr", "sourd", "qui n'entend pas", undefined],
  ["de", "Bäcker", "er kann gut backen", "backen"],
  ["de", "Regenbogen", "ein bunter Bogen", "Bogen"],
  ["de", "Ball", "damit spielt man Fußball", "Fußball"],
  ["de", "Flügel", "damit fliegt ein Vogel", "fliegt"],
  ["pt", "padeiro", "quem faz pão", "pão"],
  ["pt", "pintor", "quem vive pintando", "pintando"],
  ["pt", "comer", "fazer como quem almoça", undefined],
] as const)("%s: %s, defined as %j, is given away by %s", (folder, answer, clue, giveaway) => {
  expect(findGiveaway(folder, answer, clue)).toBe(giveaway);
});
