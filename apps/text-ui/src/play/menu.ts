import {
  dailyChoices,
  firstMenu,
  gameToContinue,
  knownPlayers,
  NothingDue,
  type OpenedSeries,
  PlayerError,
  PRACTICE,
  resumeGame,
  UsageError,
} from "@wordgames/application";
import { playerProblem } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import {
  afterSeries,
  appFor,
  changeSettings,
  type MenuOptions,
  type PlayOptions,
  withoutWordFile,
} from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, print, printNotes, wrap } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { uiFor } from "../ui.ts";
import { choose, type Dialogue } from "./choose.ts";
import { chooseEntry, type Entry } from "./first-menu.ts";
import { openAsking } from "./open.ts";
import { play } from "./play.ts";
import { askSettings } from "./settings.ts";

async function askDetails(options: MenuOptions, dialogue: Dialogue): Promise<PlayOptions | undefined> {
  const app = appFor(options);
  const games = firstMenu(app, undefined).filter((entry) => "game" in entry);
  const game = (await choose(dialogue.ui.texts.menu.game, games, dialogue))?.game;
  if (game === undefined) return undefined;
  const { prepareSetup } = await import("@wordgames/application/setup");
  const setUp = await prepareSetup(app, { game, lang: options.lang }, options.words !== undefined);
  const answers: Record<string, string> = {};
  for (;;) {
    const { questions, request } = setUp(answers);
    const question = questions.find(({ id }) => !(id in answers));
    if (question === undefined) return { ...options, ...request };
    const choice = await choose(question.label, question.choices, dialogue, { usual: question.choices[0] });
    if (choice === undefined) return undefined;
    answers[question.id] = choice.label;
  }
}

async function askPlayer(options: MenuOptions, { input, ui }: Dialogue): Promise<MenuOptions> {
  const known = await knownPlayers(appFor(options));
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
  const [{ input }, app] = [dialogue, appFor(options, showProgress)];
  const playOut = async (opened?: OpenedSeries): Promise<MenuOptions | undefined> => {
    if (opened === undefined) return undefined;
    await play(opened, input, options);
    return afterSeries(options, opened.series);
  };
  const start = async (request?: PlayOptions): Promise<MenuOptions | undefined> =>
    request && playOut(await openAsking(request, input));

  switch (entry.kind) {
    case "game":
      return start({ ...options, game: entry.game });
    case "more":
      return start(await askDetails(options, dialogue));
    case "daily": {
      const chosen = await choose(entry.label, await dailyChoices(app, options.lang), dialogue);
      return start(chosen && { ...withoutWordFile(options), ...chosen.request });
    }
    case "practise":
      return start({ ...options, ...PRACTICE });
    case "resume": {
      const saved = await gameToContinue(app);
      return playOut(saved && (await resumeGame(app, saved)));
    }
    case "player":
      return askPlayer(options, dialogue);
    case "settings":
      return askSettings(options, input);
    case "stats":
      print([""]);
      await (await import("../stats/command.ts")).runStats(options);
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
      if (!(error instanceof PlayerError)) throw error;
      if (error instanceof NothingDue) print(["", error.message]);
      else process.stderr.write(`error: ${error.message}\n`);
    }
  }
}
