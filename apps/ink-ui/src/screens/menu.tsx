import {
  firstMenu,
  givenName,
  type MenuEntry,
  type MoreKind,
  moreMenu,
  PRACTICE,
  readStanding,
  resumeGame,
} from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import type { InkTexts } from "@wordgames/languages/en/texts/ink-ui";
import { appFor, type MenuOptions, terminalEntries, wordFileInUse } from "@wordgames/node";
import type { ReactElement } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useLoaded, useNeeded } from "../hooks/use-loaded.ts";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { onProgress } from "../progress.ts";
import { type Route, toCoach, toGame, toHistory, toReport, toSettings, toSetup, toStats } from "../routes.ts";

const findStanding = (options: MenuOptions) => readStanding(appFor(options), options);
/** This reads all of the player's games, so a menu does not wait for it. */
const countDue = async (options: MenuOptions) => (await import("@wordgames/node/practice")).countDue(options);

async function routeOf(entry: MenuEntry, options: MenuOptions): Promise<Route> {
  const app = appFor(options, onProgress);
  switch (entry.kind) {
    case "today":
      return { screen: "day" };
    case "game":
      return toSetup(entry, options);
    case "resume":
      return { screen: "play", opened: await resumeGame(app, entry.saved) };
    case "stats":
      return toStats(options);
    case "more":
      return { screen: "more" };
  }
}

/** The digits run out among the games, so the entries after them have letters. A tenth game has no key. */
function keyOf({ kind, key }: MenuEntry, { keys }: InkTexts): string | undefined {
  if (kind === "stats" || kind === "more") return keys[kind];
  return key.length === 1 ? key : undefined;
}

export function MenuScreen(): ReactElement | undefined {
  const { text } = useTheme();
  const { options, go } = useNavigation();
  const [standing, due] = [useNeeded(findStanding), useLoaded(countDue)];
  if (standing === undefined) return undefined;
  const items = firstMenu(appFor(options), standing, due).map((entry, at, all) => ({
    ...entry,
    entry,
    key: keyOf(entry, text),
    id: entry.kind === "game" ? entry.game : entry.kind,
    startsGroup: at > 0 && (entry.kind === "game") !== (all[at - 1]?.kind === "game"),
  }));
  const aside = wordFileInUse(options) ?? printable(givenName(options.player) ?? "");
  return (
    <ListScreen
      title={text.menu.title}
      aside={aside}
      items={items}
      onChoose={({ entry }) => go(() => routeOf(entry, options))}
      withLogo
    />
  );
}

function routeOfMore(kind: MoreKind | "word-file" | "puzzle-code", options: MenuOptions): Route | Promise<Route> {
  switch (kind) {
    case "practise":
      return toGame({ ...options, ...PRACTICE });
    case "history":
      return toHistory(options);
    case "coach":
      return toCoach(options);
    case "report":
      return toReport(options);
    case "settings":
      return toSettings();
    case "archive":
    case "players":
    case "word-file":
    case "puzzle-code":
      return { screen: kind };
  }
}

export function MoreScreen(): ReactElement {
  const { label } = useTheme().shared.menu.more;
  const { options, go } = useNavigation();
  const entries = moreMenu(appFor(options), terminalEntries(options), useLoaded(countDue));
  const items = entries.map((entry) => ({ ...entry, id: entry.kind }));
  return (
    <ListScreen title={label} items={items} onChoose={({ kind }) => go(() => routeOfMore(kind, options))} isSteady />
  );
}
