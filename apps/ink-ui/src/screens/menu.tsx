import { basename } from "node:path";
import { printable } from "@wordgames/core/words";
import { dailyEntries, type MenuEntry, menuEntries, openSeries, resumeSeries } from "@wordgames/node";
import { type ReactElement, useMemo } from "react";
import { type ListItem, ListScreen } from "../components/list-screen.tsx";
import { type Route, toGame, useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";

export function MenuScreen(): ReactElement {
  const { menu, wordFile, puzzleCode } = useTheme().text;
  const { options, navigate, attempt } = useNavigation();
  const entries = useMemo(() => menuEntries(options), [options]);
  const open = (route: Route): void => navigate({ type: "open", route });

  function choose(entry: MenuEntry): ReturnType<ListItem["choose"]> {
    switch (entry.kind) {
      case "game":
        return open({ screen: "setup", entry });
      case "resume":
        return attempt(toGame(resumeSeries(options)));
      case "daily":
        return open({ screen: "daily", title: entry.label });
      case "stats":
        return open({ screen: "stats", options });
      case "player":
        return open({ screen: "players", title: entry.label });
    }
  }

  const items: ListItem[] = [
    ...entries.map((entry, at) => ({
      id: entry.label,
      label: entry.label,
      summary: entry.summary,
      startsGroup: entry.kind !== "game" && entries[at - 1]?.kind === "game",
      choose: () => choose(entry),
    })),
    {
      id: "word-file",
      label: wordFile.label,
      summary: options.words === undefined ? wordFile.summary : wordFile.inUse(printable(basename(options.words), 24)),
      choose: () => open({ screen: "word-file" }),
    },
    {
      id: "puzzle-code",
      label: puzzleCode.label,
      summary: puzzleCode.summary,
      choose: () => open({ screen: "puzzle-code" }),
    },
  ];
  return <ListScreen title={menu.title} items={items} withLogo />;
}

export function DailyScreen({ title }: { readonly title: string }): ReactElement {
  const { options, attempt } = useNavigation();
  const entries = useMemo(() => dailyEntries(options), [options]);
  const items = entries.map(({ label, summary, request }) => ({
    id: label,
    label,
    summary,
    choose: () => attempt(toGame(openSeries(request))),
  }));
  return <ListScreen title={title} items={items} />;
}
