// All that is behind the first menu's entry More.
import { gameChoices, moreMenu, PRACTICE, pastedPuzzle, UsageError } from "@wordgames/application";
import {
  appFor,
  chosenFileNews,
  type MenuOptions,
  type PlayOptions,
  terminalEntries,
  textsFor,
  withoutWordFile,
  withReading,
  withWordFile,
} from "@wordgames/node";
import { ask, print } from "../screen/output.ts";
import { confirmFile } from "../words/confirm-file.ts";
import { choose, type Dialogue, waitForEnter } from "./choose.ts";
import { chooseWithDue } from "./choose-with-due.ts";
import { askArchive } from "./daily.ts";
import { playRequest } from "./open.ts";
import { askSettings } from "./settings.ts";

async function askDetails(options: MenuOptions, dialogue: Dialogue): Promise<PlayOptions | undefined> {
  const game = (await choose(dialogue.ui.texts.menu.game, gameChoices(dialogue.ui), dialogue))?.game;
  if (game === undefined) return undefined;
  const { prepareSetup } = await import("@wordgames/application/setup");
  const setUp = await prepareSetup(appFor(options), { game, lang: options.lang }, options.words !== undefined);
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

async function askWordFile(options: MenuOptions, { input, ui }: Dialogue): Promise<MenuOptions> {
  const above = ["", ...(options.words === undefined ? [] : [textsFor(options).chooseFile.orBundled])];
  const typed = (await ask(ui.texts.menu.askPath, input, { above }))?.trim();
  if (typed === undefined) return options;
  const chosen = withWordFile(options, typed);
  const confirmed = await confirmFile(chosen, input);
  if (confirmed === undefined) return options;
  print([await chosenFileNews(withReading(chosen, confirmed))]);
  return { ...chosen, ...confirmed.reading };
}

/** A whole message that is pasted comes as several lines, and its code is in the last. */
async function askPuzzle(options: MenuOptions, { input }: Dialogue): Promise<PlayOptions | undefined> {
  const [app, says] = [appFor(options), textsFor(options).puzzleCode];
  const pasted = (await ask(says.prompt, input, { above: [""] })) ?? "";
  let request = pastedPuzzle(app, pasted);
  while (request === undefined && input.echoes && (await input.isMoreComing())) {
    request = pastedPuzzle(app, (await input.read()) ?? "");
  }
  if (request === undefined && pasted.trim() !== "") throw new UsageError(says.notFound);
  return request && { ...withoutWordFile(options), ...request };
}

/** Gives the options that hold afterwards. */
export async function askMore(title: string, options: MenuOptions, dialogue: Dialogue): Promise<MenuOptions> {
  const { input, ui } = dialogue;
  const own = [...terminalEntries(options), { kind: "ways", ...ui.texts.menu.moreWays } as const];
  const entry = await chooseWithDue(title, (due) => moreMenu(appFor(options), own, due), options, dialogue);
  const start = async (request?: PlayOptions): Promise<MenuOptions> =>
    request ? playRequest(request, options, input) : options;

  switch (entry?.kind) {
    case undefined:
      return options;
    case "ways":
      return start(await askDetails(options, dialogue));
    case "practise":
      return start({ ...options, ...PRACTICE });
    case "puzzle-code":
      return start(await askPuzzle(options, dialogue));
    case "word-file":
      return askWordFile(options, dialogue);
    case "archive":
      return askArchive(options, dialogue);
    case "players":
      return (await import("./players.ts")).askPlayers(options, dialogue);
    case "settings":
      return askSettings(options, input);
    case "history":
      await (await import("./review.ts")).askReview(entry.label, options, dialogue);
      return options;
    case "report":
      print([""]);
      await (await import("../report/command.ts")).runReport(options);
      await waitForEnter(dialogue);
      return options;
    case "coach":
      await (await import("../coach/command.ts")).askCoach(options, input);
      return options;
  }
}
