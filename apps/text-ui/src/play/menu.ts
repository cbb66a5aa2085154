import { playerProblem } from "@wordgames/core/records";
import {
  afterSeries,
  DataError,
  dailyEntries,
  type GameEntry,
  type MenuEntry,
  type MenuOptions,
  menuEntries,
  menuQuestions,
  openSeries,
  openStore,
  type PlayRequest,
  resumeSeries,
  UsageError,
} from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, columns, paint, print } from "../screen/output.ts";
import { runStats } from "../stats/command.ts";
import { play } from "./play.ts";

interface Item {
  readonly label: string;
  readonly summary: string;
}

const MORE_WAYS = {
  kind: "more",
  label: "More ways",
  summary: "Fair Learndle, evil games, two players, themes, levels",
} as const;

/** Takes a number or the start of a label. Gives undefined for `q` and at end of input. */
async function choose<Chosen extends Item>(
  title: string,
  items: readonly Chosen[],
  input: Input,
  leave = "go back",
): Promise<Chosen | undefined> {
  print([
    "",
    paint("bold", title),
    ...columns(items.map(({ label, summary }, at) => [`${at + 1}.`, label, summary])),
    "",
  ]);
  for (;;) {
    const answer = (await ask(`Choose 1 to ${items.length}, or q to ${leave}`, input))?.trim().toLowerCase();
    if (answer === undefined || ["q", "quit", "/quit"].includes(answer)) return undefined;
    const named = items.filter(({ label }) => answer !== "" && ` ${label.toLowerCase()}`.includes(` ${answer}`));
    const chosen = /^\d+$/.test(answer) ? items[Number(answer) - 1] : named.length === 1 ? named[0] : undefined;
    if (chosen) return chosen;
    print([paint("yellow", "Warning: That is not on the menu.")]);
  }
}

async function askDetails(games: readonly GameEntry[], input: Input): Promise<PlayRequest | undefined> {
  let request = (await choose("Game", games, input))?.request;
  for (let asked = 0; request; asked++) {
    const question = menuQuestions(request)[asked];
    if (question === undefined) break;
    const choice = await choose(question.label, question.choices, input);
    request = choice && { ...request, ...choice.change };
  }
  return request;
}

async function askPlayer(input: Input): Promise<string | undefined> {
  const known = openStore().players();
  if (known.length > 0) print(["", `Players so far: ${known.join(", ")}`]);
  const name = (await ask("Your name", input))?.trim();
  const problem = name && playerProblem(name);
  if (problem) throw new UsageError(problem);
  return name || undefined;
}

/** Does what an entry stands for, and gives the options that hold afterwards. */
async function open(entry: MenuEntry | typeof MORE_WAYS, options: MenuOptions, input: Input): Promise<MenuOptions> {
  if (entry.kind === "player") return { ...options, player: (await askPlayer(input)) ?? options.player };
  if (entry.kind === "stats") {
    print([""]);
    runStats(options);
    return options;
  }
  let request: PlayRequest | undefined;
  if (entry.kind === "game") request = entry.request;
  if (entry.kind === "daily") request = (await choose(entry.label, dailyEntries(options), input))?.request;
  if (entry.kind === "more")
    request = await askDetails(
      menuEntries(options).filter((each) => each.kind === "game"),
      input,
    );
  const opened = await (entry.kind === "resume" ? resumeSeries(options) : request && openSeries(request));
  if (opened === undefined) return options;
  await play(opened, input);
  return afterSeries(options, opened.series);
}

export async function runMenu(given: MenuOptions, input: Input): Promise<void> {
  if (given.json) throw new UsageError("The menu has no JSON form. Name a game, as in: wordgames hangman --json");
  let options = given;
  while (!input.isSpent) {
    const entries = menuEntries(options);
    const games = entries.filter(({ kind }) => kind === "game");
    const items = [...games, MORE_WAYS, ...entries.slice(games.length)];
    const entry = await choose("wordgames", items, input, "quit");
    if (entry === undefined) return;
    try {
      options = await open(entry, options, input);
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof DataError)) throw error;
      process.stderr.write(`error: ${error.message}\n`);
    }
  }
}
