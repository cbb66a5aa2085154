import {
  type GameEntry,
  type MenuChoice,
  type MenuQuestion,
  menuQuestions,
  openSeries,
  type PlayRequest,
} from "@wordgames/node";
import type { Key } from "../terminal/keys.ts";
import type { App } from "./app.ts";
import { moved } from "./cursor.ts";

export interface Answer {
  readonly question: MenuQuestion;
  readonly choice: MenuChoice;
}

/** The choices before a game: its mode, theme and level. */
export class Setup {
  readonly kind = "setup";
  readonly entry: GameEntry;
  selected = 0;
  readonly #app: App;
  readonly #chosen = new Map<MenuQuestion["id"], number>();

  constructor(app: App, entry: GameEntry) {
    this.#app = app;
    this.entry = entry;
  }

  /** Each answer may take away a later question, so they are asked again in order. */
  get state(): { readonly answers: readonly Answer[]; readonly request: PlayRequest } {
    const answers: Answer[] = [];
    let { request } = this.entry;
    for (;;) {
      const question = menuQuestions(request)[answers.length];
      const choice = question?.choices[this.#chosen.get(question.id) ?? 0];
      if (question === undefined || choice === undefined) return { answers, request };
      answers.push({ question, choice });
      request = { ...request, ...choice.change };
    }
  }

  press(key: Key): void {
    const { answers, request } = this.state;
    if (key.name === "enter") this.#app.playWhenOpen(openSeries(request));
    this.selected = moved(this.selected, answers.length, key, "up", "down");
    const question = answers[this.selected]?.question;
    if (question === undefined) return;
    const { id, choices } = question;
    this.#chosen.set(id, moved(this.#chosen.get(id) ?? 0, choices.length, key, "left", "right"));
  }
}
