// A device as a front end would run it: a store, a clock, the name in its settings, and someone who answers questions.
import { dailyPuzzle } from "@wordgames/core/daily";
import { parseExportFile } from "@wordgames/core/records";
import { statistics } from "@wordgames/core/statistics";
import { backUp, restore } from "../src/backup.ts";
import { type App, openSeries, playerOf, summaries, today } from "../src/index.ts";
import { listPlayers } from "../src/players.ts";
import { databaseStore } from "./database-store.ts";
import { appWith, NOW } from "./support.ts";

export const newApp = (changes?) => appWith(databaseStore(), changes);

export async function play(opening, ...lines: string[]) {
  const { series } = await opening;
  for (const line of lines) {
    series.send(line);
    await series.settled();
  }
  return series.getSnapshot();
}

/** The moves that find a word with no miss. */
export const winningMoves = (game: string, secret: string) =>
  game === "hangman" || game === "guess" ? [...new Set(secret)] : [secret];

export class Device {
  readonly store = databaseStore();
  /** The questions that have been put. */
  readonly asked: string[] = [];
  /** What every question is answered. Undefined stands for a pipe. */
  answer: boolean | undefined = true;
  name: string | undefined;

  constructor(readonly clock = { now: NOW }) {}

  get app(): App {
    const ask = async ({ text }) => {
      this.asked.push(text);
      return this.answer;
    };
    const set = (name: string) => {
      this.name = name === "player" ? undefined : name;
    };
    return appWith(this.store, {
      player: this.name,
      remembered: { get: () => this.name, set },
      now: () => this.clock.now,
      ask: this.answer === undefined ? undefined : ask,
      keepsNames: true,
    });
  }

  /** Wins the puzzle of a date, today's unless given, after any `misses`. */
  win(game: string, day = today(this.app), ...misses: string[]) {
    const moves = winningMoves(game, dailyPuzzle(game, day).setup.secret);
    return play(openSeries(this.app, { game, daily: day }), ...misses, ...moves);
  }

  async importFrom(other: Device) {
    const file = parseExportFile(await backUp(other.app, undefined));
    return restore(this.app, { ...file, label: "phone", path: "phone.json" });
  }

  async statistics() {
    return statistics(await summaries(this.app, playerOf(this.app)), { today: today(this.app) });
  }

  /** How many games each player has. */
  async players() {
    return Object.fromEntries((await listPlayers(this.app)).map(({ player, played }) => [player, played]));
  }
}
