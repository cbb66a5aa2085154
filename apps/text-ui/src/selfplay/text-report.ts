import { gameNamed } from "@wordgames/core";
import type { EffortName, PlayedGame, SelfplayResult } from "@wordgames/core/coach";
import { countText, plural } from "@wordgames/core/messages";
import { columns, wrap } from "../screen/output.ts";

/** What was asked of a run of selfplay. */
export interface Run {
  readonly game: string;
  readonly effort: EffortName;
  readonly hard?: boolean;
}

const HARDEST_SHOWN = 10;
const LONGEST_BAR = 40;

function hardestFirst(a: PlayedGame, b: PlayedGame): number {
  return Number(a.won) - Number(b.won) || b.used - a.used || (a.secret < b.secret ? -1 : 1);
}

/** Rounded down, so that 100% means every game. */
function percent(part: number, whole: number): string {
  return `${Math.floor((1000 * part) / whole) / 10}%`;
}

/** The win rate, a histogram and the hardest words. */
export class TextReport {
  readonly #run: Run;
  readonly #winsByUsed: number[] = [];
  readonly #hardest: PlayedGame[] = [];

  constructor(run: Run) {
    this.#run = run;
  }

  add(game: PlayedGame): void {
    if (game.won) this.#winsByUsed[game.used] = (this.#winsByUsed[game.used] ?? 0) + 1;
    const easiest = this.#hardest[HARDEST_SHOWN - 1];
    if (easiest && hardestFirst(game, easiest) > 0) return;
    this.#hardest.push(game);
    this.#hardest.sort(hardestFirst).splice(HARDEST_SHOWN);
  }

  finish({ opener, skipped, played, won, totalGuesses }: SelfplayResult): string[] {
    const { game, effort, hard } = this.#run;
    const { title, plays } = gameNamed(game);
    const sentences = [
      `${title}${hard ? ", hard mode" : ""}: ${plural(played, "word")}, ${effort} effort${opener ? `, opening with "${opener}"` : ""}.`,
      ...(skipped > 0 ? [`Left out: ${plural(skipped, "entry that does", "entries that do")} not suit the game.`] : []),
      `Won ${countText(won)} of ${countText(played)} (${percent(won, played)}).`,
      `${plural(totalGuesses, "guess", "guesses")} in all, ${(totalGuesses / played).toFixed(3)} a game.`,
    ];
    const hardest = this.#hardest.map(({ secret, won, used, guesses }) => [
      secret,
      won ? String(used) : "lost",
      guesses.join(" "),
    ]);
    return [
      ...sentences.flatMap((sentence) => wrap(sentence)),
      "",
      plays === "words" ? "Games by attempts used" : "Games by wrong guesses",
      ...this.#histogram(plays === "words" ? 1 : 0, played - won),
      "",
      "Hardest words",
      ...columns(hardest),
    ];
  }

  #histogram(least: number, lost: number): string[] {
    const wins = Array.from(this.#winsByUsed, (count = 0, used) => ({ label: String(used), count }));
    const bins = [...wins.slice(least), { label: "lost", count: lost }];
    const scale = Math.min(1, LONGEST_BAR / Math.max(...bins.map(({ count }) => count)));
    return columns(bins.map(({ label, count }) => [label, countText(count), "#".repeat(Math.ceil(count * scale))]));
  }
}
