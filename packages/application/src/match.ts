// Two players who take turns at setting the word. Whoever finds it scores a point, and otherwise whoever set it does.
import type { GameRecord } from "@wordgames/core";
import { playerProblem } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { type App, isSameName } from "./app.ts";
import { type Companion, info, type Snapshot, withLines } from "./hosted-series.ts";

type Standing = NonNullable<GameRecord["match"]>;
type Points = Standing["points"];

export class Match implements Companion {
  readonly #app: App;
  /** The names that have been given so far. */
  readonly #names: string[];
  /** Before the game in play. */
  #points: Points;
  /** Whether the word of the game in play was found, once that game is over. */
  #wasFound: boolean | undefined;
  #refusal: string | undefined;
  #isMidWord = false;

  /** A new match asks for the names, if anyone can be asked. */
  constructor(app: App, saved?: Standing) {
    this.#app = app;
    this.#names = [...(saved?.names ?? (app.ask ? [] : [1, 2].map(app.texts.match.usualName)))];
    this.#points = saved?.points ?? [0, 0];
  }

  takeName(typed: string): boolean {
    if (this.#names.length === 2) return false;
    const { texts, messages } = this.#app;
    const name = typed || this.#usualName();
    const isTaken = this.#names.some((other) => isSameName(other, name));
    this.#refusal = isTaken ? texts.match.sameName : playerProblem(name, { messages });
    if (this.#refusal === undefined) this.#names.push(name);
    return true;
  }

  record(): Partial<GameRecord<string>> {
    const [first = "", second = ""] = this.#names;
    return { match: { names: [first, second], points: this.#points } };
  }

  follow({ phase, round }: Snapshot): undefined {
    if (phase !== "over") this.#isMidWord = phase === "playing";
    if (phase === "secret") this.#points = this.#pointsNow();
    this.#wasFound = round?.outcome && round.view.status === "won";
  }

  describe(described: Snapshot): Snapshot {
    const snapshot = { ...described, isMatch: true } as const;
    const { phase, round, messages } = snapshot;
    const says = this.#app.texts.match;
    const [setter, guesser] = [this.#nameOf(this.#setter()), this.#nameOf(1 - this.#setter())];
    const isUnderWay = this.#pointsNow().some(Boolean);
    if (phase === "secret" && this.#names.length < 2) return this.#askingName(snapshot);
    if (phase === "secret") {
      const others = messages.filter(({ text }) => text !== this.#app.messages.series.twoPlayers);
      const turn = [...(isUnderWay ? [this.#score()] : []), says.sets(setter, guesser)].join(" ");
      return { ...snapshot, messages: [info(turn), ...others] };
    }
    if (phase === "playing" && round?.view.guesses.length === 0) {
      return { ...snapshot, messages: [info(says.guesses(guesser)), ...messages] };
    }
    if (phase === "over" && isUnderWay) {
      // A match that is left in the middle of a word can be resumed, so nobody has won yet.
      return { ...snapshot, messages: [info(this.#isMidWord ? this.#score() : this.#verdict()), ...messages] };
    }
    return withLines(snapshot, [`${says.point(this.#wasFound ? guesser : setter)} ${this.#score()}`]);
  }

  #askingName(snapshot: Snapshot): Snapshot {
    const says = this.#app.texts.match;
    const message = this.#refusal;
    const rules = this.#names.length === 0 ? [info(says.rules)] : [];
    return {
      ...snapshot,
      phase: "name",
      prompt: (this.#names.length === 0 ? says.askFirst : says.askSecond)(printable(this.#usualName())),
      messages: message === undefined ? rules : [{ tone: "warning", text: message }],
      ...(message !== undefined && { error: { code: "bad-name", message } }),
    };
  }

  #usualName(): string {
    const { player, texts } = this.#app;
    return (this.#names.length === 0 && player) || texts.match.usualName(this.#names.length + 1);
  }

  #nameOf(side: number): string {
    return printable(this.#names[side] ?? "");
  }

  /** The side that sets the word of the game in play. */
  #setter(): number {
    return (this.#points[0] + this.#points[1]) % 2;
  }

  #pointsNow(): Points {
    if (this.#wasFound === undefined) return this.#points;
    const scorer = this.#wasFound ? 1 - this.#setter() : this.#setter();
    return [this.#points[0] + (1 - scorer), this.#points[1] + scorer];
  }

  #score(): string {
    const [first, second] = this.#pointsNow();
    return this.#app.texts.match.score(this.#nameOf(0), first, this.#nameOf(1), second);
  }

  #verdict(): string {
    const says = this.#app.texts.match;
    const [first, second] = this.#pointsNow();
    return `${first === second ? says.draw : says.wins(this.#nameOf(Number(second > first)))} ${this.#score()}`;
  }
}
