import { basename } from "node:path";
import {
  type DailyChoice,
  dailyChoices,
  firstMenu,
  gameToContinue,
  knownPlayers,
  PRACTICE,
  resumeGame,
  type SavedGame,
} from "@wordgames/application";
import type { MenuEntry } from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { appFor, type MenuOptions, withoutWordFile } from "@wordgames/node";
import { type ReactElement, useEffect, useState } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { useHeldKeys } from "../input/key-queue.tsx";
import { onProgress } from "../progress.ts";
import { type Route, toCoach, toGame, toHistory, toReport, toSettings, toSetup, toStats } from "../routes.ts";

type Entry = MenuEntry | (Labelled & { readonly kind: "word-file" | "puzzle-code" });

async function routeOf(entry: Entry, options: MenuOptions, saved: SavedGame | undefined): Promise<Route> {
  const app = appFor(options, onProgress);
  switch (entry.kind) {
    case "game":
      return toSetup(entry, options);
    case "resume":
      return { screen: "play", opened: await resumeGame(app, saved as SavedGame) };
    case "practise":
      return toGame({ ...options, ...PRACTICE });
    case "stats":
      return toStats(options);
    case "history":
      return toHistory(options);
    case "coach":
      return toCoach(options);
    case "report":
      return toReport(options);
    case "player":
      return { screen: "players", names: await knownPlayers(app, DEFAULT_PLAYER_NAME) };
    case "daily":
    case "word-file":
    case "puzzle-code":
      return { screen: entry.kind };
    case "settings":
      return toSettings();
  }
}

/** What `load` gives for the present options, or undefined until it has. */
function useLoaded<Value>(load: (options: MenuOptions) => Promise<Value>): Value | undefined {
  const { options } = useNavigation();
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    void load(options).then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, [load, options]);
  return value;
}

const findSaved = async (options: MenuOptions) => ({ saved: await gameToContinue(appFor(options)) });
const findDailies = (options: MenuOptions) => dailyChoices(appFor(options), options.lang);
/** This reads all of the player's games, so the menu does not wait for it. */
const countDue = async (options: MenuOptions) => (await import("@wordgames/node/practice")).practiceSummary(options);

export function MenuScreen(): ReactElement | undefined {
  const found = useLoaded(findSaved);
  useHeldKeys(found === undefined);
  return found && <Menu saved={found.saved} />;
}

function Menu({ saved }: { readonly saved: SavedGame | undefined }): ReactElement {
  const { menu, wordFile, puzzleCode } = useTheme().text;
  const { options, go } = useNavigation();
  const inUse = options.words && wordFile.inUse(printable(basename(options.words), 24));
  const entries: Entry[] = [
    ...firstMenu(appFor(options), saved, useLoaded(countDue)),
    { kind: "word-file", label: wordFile.label, summary: inUse || wordFile.summary },
    { kind: "puzzle-code", label: puzzleCode.label, summary: puzzleCode.summary },
  ];
  const items = entries.map((entry, at) => ({
    ...entry,
    id: entry.kind === "game" ? entry.game : entry.kind,
    startsGroup: entry.kind !== "game" && entries[at - 1]?.kind === "game",
  }));
  const open = (entry: Entry) => go(() => routeOf(entry, options, saved));
  return <ListScreen title={menu.title} items={items} onChoose={open} withLogo />;
}

export function DailyScreen(): ReactElement | undefined {
  const { messages } = useTheme();
  const { options, go } = useNavigation();
  const choices = useLoaded(findDailies);
  useHeldKeys(choices === undefined);
  const play = ({ request }: DailyChoice) => go(() => toGame({ ...withoutWordFile(options), ...request }));
  return choices && <ListScreen title={messages.menu.daily.label} items={choices} onChoose={play} />;
}
