import { basename } from "node:path";
import { printable } from "@wordgames/core/words";
import { dailyEntries, type MenuEntry, type MenuOptions, menuEntries, practiceRequest } from "@wordgames/node";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { type Route, toCoach, toGame, toHistory, toReport, toSavedGame, toSettings } from "../routes.ts";

const MORE = ["practise", "history", "coach", "report", "settings"] as const;

function routeOf(entry: MenuEntry<(typeof MORE)[number]>, options: MenuOptions): Route | Promise<Route> {
  switch (entry.kind) {
    case "game":
      return { screen: "setup", entry };
    case "resume":
      return toSavedGame(options);
    case "practise":
      return toGame(practiceRequest(options));
    case "stats":
      return { screen: "stats", options };
    case "history":
      return toHistory(options);
    case "coach":
      return toCoach(options);
    case "report":
      return toReport(options);
    case "player":
      return { screen: "players" };
    case "daily":
      return { screen: "daily" };
    case "settings":
      return toSettings();
  }
}

/** How many words are due. That takes all of the player's games, so the first frame does not wait for it. */
function usePracticeSummary(options: MenuOptions): string | undefined {
  const [summary, setSummary] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    void import("@wordgames/node/practice").then(async ({ practiceSummary }) => {
      if (isWanted) setSummary(await practiceSummary(options));
    });
    return () => {
      isWanted = false;
    };
  }, [options]);
  return summary;
}

export function MenuScreen(): ReactElement {
  const { menu, wordFile, puzzleCode } = useTheme().text;
  const { options, go } = useNavigation();
  const due = usePracticeSummary(options);
  const entries = useMemo(() => menuEntries(options, MORE, due), [options, due]);
  const inUse = options.words && wordFile.inUse(printable(basename(options.words), 24));
  const items = [
    ...entries.map((entry, at) => ({
      id: entry.kind === "game" ? entry.request.game : entry.kind,
      label: entry.label,
      summary: entry.summary,
      startsGroup: entry.kind !== "game" && entries[at - 1]?.kind === "game",
      choose: () => go(() => routeOf(entry, options)),
    })),
    {
      id: "word-file",
      label: wordFile.label,
      summary: inUse || wordFile.summary,
      choose: () => go(() => ({ screen: "word-file" })),
    },
    {
      id: "puzzle-code",
      label: puzzleCode.label,
      summary: puzzleCode.summary,
      choose: () => go(() => ({ screen: "puzzle-code" })),
    },
  ];
  return <ListScreen title={menu.title} items={items} withLogo />;
}

export function DailyScreen(): ReactElement {
  const { messages } = useTheme();
  const { options, go } = useNavigation();
  const entries = useMemo(() => dailyEntries(options), [options]);
  const items = entries.map(({ label, summary, request }) => ({
    id: label,
    label,
    summary,
    choose: () => go(() => toGame(request)),
  }));
  return <ListScreen title={messages.menu.daily.label} items={items} />;
}
