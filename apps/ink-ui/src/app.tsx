import type { MenuOptions } from "@wordgames/node";
import { useApp } from "ink";
import { type ReactElement, useEffect } from "react";
import { NavigationContext, type Route, useNavigationState } from "./hooks/use-navigation.ts";
import { WindowProvider } from "./hooks/use-room.tsx";
import { useTerminal } from "./hooks/use-terminal.ts";
import { ThemeContext } from "./hooks/use-theme.ts";
import { KeyQueue, useKeys } from "./input/key-queue.tsx";
import type { Played } from "./parting.ts";
import { DailyScreen, MenuScreen } from "./screens/menu.tsx";
import { PlayScreen } from "./screens/play.tsx";
import { NewPlayerScreen, PlayersScreen } from "./screens/players.tsx";
import { PuzzleCodeScreen } from "./screens/puzzle-code.tsx";
import { ReviewScreen } from "./screens/review.tsx";
import { SetupScreen } from "./screens/setup.tsx";
import { StatsScreen } from "./screens/stats.tsx";
import { WordFileScreen } from "./screens/word-file.tsx";
import type { Theme } from "./theme/theme.ts";

export interface AppProps {
  readonly theme: Theme;
  readonly first: Route;
  readonly options: MenuOptions;
  /** Hears what is to be printed of the games when the program ends. */
  readonly onPlayed: (played: Played) => void;
}

function screenFor(route: Route, onPlayed: AppProps["onPlayed"]): ReactElement {
  switch (route.screen) {
    case "menu":
      return <MenuScreen />;
    case "daily":
      return <DailyScreen title={route.title} />;
    case "players":
      return <PlayersScreen title={route.title} />;
    case "new-player":
      return <NewPlayerScreen />;
    case "word-file":
      return <WordFileScreen />;
    case "puzzle-code":
      return <PuzzleCodeScreen />;
    case "setup":
      return <SetupScreen entry={route.entry} />;
    case "play":
      return <PlayScreen opened={route.opened} onPlayed={onPlayed} />;
    case "review":
      return <ReviewScreen {...route.game} />;
    case "stats":
      return <StatsScreen options={route.options} />;
  }
}

function Router({ first, options, onPlayed }: Omit<AppProps, "theme">): ReactElement {
  const { exit } = useApp();
  const navigation = useNavigationState(first, options);
  const { route, messages, navigate } = navigation;
  useTerminal();
  useKeys(() => {
    if (messages.length > 0) navigate({ type: "dismiss", messages });
  });
  useEffect(() => {
    if (route === undefined) exit(0);
  }, [route, exit]);
  return <NavigationContext value={navigation}>{route && screenFor(route, onPlayed)}</NavigationContext>;
}

export function App({ theme, ...props }: AppProps): ReactElement {
  return (
    <ThemeContext value={theme}>
      <WindowProvider>
        <KeyQueue marksPastes={theme.takesEscapes}>
          <Router {...props} />
        </KeyQueue>
      </WindowProvider>
    </ThemeContext>
  );
}
