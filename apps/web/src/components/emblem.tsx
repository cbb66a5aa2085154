import type { Mark } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { TileRow } from "./tiles.tsx";

const MARKS: Readonly<Record<string, Mark>> = { G: "right", Y: "elsewhere", "-": "absent", "?": "miss" };

/** A glimpse of each game's board, as its letters and their marks. Any other game shows the start of its name. */
const EMBLEMS: Readonly<Record<string, readonly [letters: string, marks: string]>> = {
  hangman: ["h_n_", "G G "],
  guess: ["_o_d", " G G"],
  learndle: ["lean", "G??G"],
  tiles: ["tile", "GY-G"],
  spell: ["abcd", "GGGG"],
  unscramble: ["wrod", "GYYG"],
  crossword: ["go_n", "GG-G"],
  search: ["hxki", ""],
};

export function Emblem({ game }: { readonly game: string }): ComponentChildren {
  const [letters, marks] = EMBLEMS[game] ?? [game.slice(0, 4), ""];
  const tiles = [...letters].map((letter, at) => ({ letter: letter.replace("_", ""), mark: MARKS[marks.charAt(at)] }));
  return <TileRow className="emblem" letters={tiles} />;
}
