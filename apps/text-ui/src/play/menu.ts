import {
  firstMenu,
  gameToContinue,
  givenName,
  type MenuEntry,
  readStanding,
  resumeGame,
  UsageError,
} from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import { appFor, type MenuOptions, wordFileInUse } from "@wordgames/node";
import type { Input } from "../input.ts";
import { print } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { uiFor } from "../ui.ts";
import { askingThrough, type Dialogue, printPages, waitForEnter } from "./choose.ts";
import { chooseWithDue } from "./choose-with-due.ts";
import { askToday } from "./daily.ts";
import { playRequest } from "./open.ts";
import { play } from "./play.ts";
import { tellError } from "./tell-error.ts";

/** Does what an entry stands for, and gives the options that hold afterwards. */
async function open(entry: MenuEntry, options: MenuOptions, dialogue: Dialogue): Promise<MenuOptions> {
  const [{ input }, app] = [dialogue, appFor(options, showProgress)];
  switch (entry.kind) {
    case "today":
      return askToday(options, dialogue);
    case "game":
      return playRequest({ ...options, game: entry.game }, options, input);
    case "resume": {
      // Another window may have gone on with it since the menu was drawn.
      const saved = await gameToContinue(app);
      if (saved) await play(await resumeGame(app, saved), input, options);
      return options;
    }
    case "stats":
      print([""]);
      await (await import("../stats/command.ts")).runStats(options, (text) =>
        printPages(text.trimEnd().split("\n"), dialogue),
      );
      await waitForEnter(dialogue);
      return options;
    case "more":
      return (await import("./more-menu.ts")).askMore(entry.label, options, dialogue);
  }
}

function titleOf(options: MenuOptions, { ui }: Dialogue): string {
  const [player, file] = [givenName(options.player), wordFileInUse(options)];
  const notes = [player && ui.texts.play.playingAs(printable(player)), file && `(${file})`];
  return ["wordgames", ...notes].filter(Boolean).join(" ");
}

export async function runMenu(given: MenuOptions, input: Input): Promise<void> {
  if (given.json) throw new UsageError("The menu has no JSON form. Name a game, as in: wordgames hangman --json");
  for (let options = given; !input.isSpent; ) {
    // The language of the questions may have been changed.
    options = askingThrough(input, options);
    const [app, dialogue] = [appFor(options), { input, ui: uiFor(options) }];
    const standing = await readStanding(app, options);
    const title = titleOf(options, dialogue);
    const entry = await chooseWithDue(title, (due) => firstMenu(app, standing, due), options, dialogue, {
      question: dialogue.ui.texts.menu.chooseOrQuit,
      isFirstUsual: true,
    });
    if (entry === undefined) return;
    try {
      options = await open(entry, options, dialogue);
    } catch (error) {
      await tellError(error, dialogue);
    }
  }
}
