import { playerProblem } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import {
  afterSeries,
  changeSettings,
  DataError,
  dailyEntries,
  type MenuOptions,
  menuEntries,
  menuQuestions,
  NothingDue,
  type OpenedSeries,
  openStore,
  type PlayRequest,
  practiceRequest,
  UsageError,
} from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, print, printNotes, wrap } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { choose, type Dialogue } from "./choose.ts";
import { chooseEntry, type Entry } from "./first-menu.ts";
import { openAsking, resume } from "./open.ts";
import { play } from "./play.ts";
import { askSettings } from "./settings.ts";

async function askDetails(options: MenuOptions, dialogue: Dialogue): Promise<PlayRequest | undefined> {
  const games = menuEntries(options).filter((entry) => entry.kind === "game");
  let request = (await choose(dialogue.ui.texts.menu.game, games, dialogue))?.request;
  for (let asked = 0; request; asked++) {
    const question = menuQuestions(request)[asked];
    if (question === undefined) break;
    const choice = await choose(question.label, question.choices, dialogue);
    request = choice && { ...request, ...choice.change };
  }
  return request;
}

async function askPlayer(options: MenuOptions, { input, ui }: Dialogue): Promise<MenuOptions> {
  const known = openStore().players();
  if (known.length > 0)
    print(["", ...wrap(ui.texts.menu.knownPlayers(known.map((name) => printable(name)).join(", ")))]);
  const name = (await ask(ui.texts.menu.askName, input))?.trim();
  if (!name) return options;
  const problem = playerProblem(name, ui);
  if (problem) throw new UsageError(problem);
  const settled = changeSettings(options, { player: name });
  printNotes(settled.notes);
  return settled.options;
}

/** Does what an entry stands for, and gives the options that hold afterwards if they are others. */
async function open(entry: Entry, options: MenuOptions, dialogue: Dialogue): Promise<MenuOptions | undefined> {
  const { input } = dialogue;
  const playOut = async (opened?: OpenedSeries): Promise<MenuOptions | undefined> => {
    if (opened === undefined) return undefined;
    await play(opened, input, options);
    return afterSeries(options, opened.series);
  };
  const start = async (request?: PlayRequest): Promise<MenuOptions | undefined> =>
    request && playOut(await openAsking(request, input));

  switch (entry.kind) {
    case "game":
      return start(entry.request);
    case "more":
      return start(await askDetails(options, dialogue));
    case "daily":
      return start((await choose(entry.label, dailyEntries(options), dialogue))?.request);
    case "practise":
      return start(practiceRequest(options));
    case "resume":
      return playOut(await resume(options));
    case "player":
      return askPlayer(options, dialogue);
    case "settings":
      return askSettings(options, input);
    case "stats":
      print([""]);
      (await import("../stats/command.ts")).runStats(options);
      break;
    case "history":
      await (await import("./review.ts")).askReview(entry.label, options, dialogue);
      break;
    case "report":
      print([""]);
      await (await import("../report/command.ts")).runReport(options);
      break;
    case "coach":
      await (await import("../coach/command.ts")).askCoach(options, input);
      break;
  }
  return undefined;
}

export async function runMenu(given: MenuOptions, input: Input): Promise<void> {
  if (given.json) throw new UsageError("The menu has no JSON form. Name a game, as in: wordgames hangman --json");
  let options = given;
  while (!input.isSpent) {
    const dialogue = { input, ui: uiFor(options) };
    const entry = await chooseEntry(options, dialogue);
    if (entry === undefined) return;
    try {
      options = (await open(entry, options, dialogue)) ?? options;
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof DataError)) throw error;
      if (error instanceof NothingDue) print(["", error.message]);
      else process.stderr.write(`error: ${error.message}\n`);
    }
  }
}
