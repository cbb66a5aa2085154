import type { MenuOptions } from "@wordgames/node";
import { useApp } from "ink";
import { type ReactElement, useEffect, useMemo } from "react";
import { NavigationContext, useNavigation, useNavigationState } from "./hooks/use-navigation.ts";
import { WindowProvider } from "./hooks/use-room.tsx";
import { useTerminal } from "./hooks/use-terminal.ts";
import { ThemeContext } from "./hooks/use-theme.ts";
import { KeyQueue, useKeys } from "./input/key-queue.tsx";
import type { Played } from "./parting.ts";
import type { Route } from "./routes.ts";
import { CoachGamesScreen, CoachScreen } from "./screens/coach.tsx";
import { DailyScreen, MenuScreen } from "./screens/menu.tsx";
import { PlayScreen } from "./screens/play.tsx";
import { NewPlayerScreen, PlayersScreen } from "./screens/players.tsx";
import { PuzzleCodeScreen } from "./screens/puzzle-code.tsx";
import { ReportScreen } from "./screens/report.tsx";
import { HistoryScreen, ReviewScreen } from "./screens/review.tsx";
import { SettingsScreen } from "./screens/settings.tsx";
import { LengthScreen, SetupScreen } from "./screens/setup.tsx";
import { StatsScreen } from "./screens/stats.tsx";
import { WordFileScreen } from "./screens/word-file.tsx";
import { themeFor } from "./theme/theme.ts";

export interface AppProps {
  readonly first: Route;
  /** The flags, over the saved settings. */
  readonly options: MenuOptions;
  /** Warnings for the first screen to show. */
  readonly notes: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** Hears what is to be printed of the games when the program ends. */
  readonly onPlayed: (played: Played) => void;
}

function screenFor(route: Route, onPlayed: AppProps["onPlayed"]): ReactElement {
  switch (route.screen) {
    case "menu":
      return <MenuScreen />;
    case "daily":
      return <DailyScreen />;
    case "players":
      return <PlayersScreen {...route} />;
    case "new-player":
      return <NewPlayerScreen />;
    case "word-file":
      return <WordFileScreen />;
    case "puzzle-code":
      return <PuzzleCodeScreen />;
    case "settings":
      return <SettingsScreen />;
    case "setup":
      return <SetupScreen {...route} />;
    case "length":
      return <LengthScreen {...route} />;
    case "play":
      return <PlayScreen opened={route.opened} onPlayed={onPlayed} />;
    case "history":
      return <HistoryScreen {...route} />;
    case "review":
      return <ReviewScreen {...route.game} />;
    case "stats":
      return <StatsScreen {...route} />;
    case "coach-games":
      return <CoachGamesScreen {...route} />;
    case "coach":
      return <CoachScreen {...route} />;
    case "report":
      return <ReportScreen {...route.loaded} />;
  }
}

function Router({ onPlayed }: Pick<AppProps, "onPlayed">): ReactElement | undefined {
  const { exit } = useApp();
  const { route, messages, navigate } = useNavigation();
  useTerminal();
  useKeys(() => {
    if (messages.length > 0) navigate({ type: "dismiss", messages });
  });
  useEffect(() => {
    if (route === undefined) exit(0);
  }, [route, exit]);
  return route && screenFor(route, onPlayed);
}

export function App({ first, options, notes, env, onPlayed }: AppProps): ReactElement {
  const navigation = useNavigationState(first, options, notes);
  // Settings show at once, except for speech: Ink is told only at its start whether to draw.
  const { screenReader } = options;
  const theme = useMemo(
    () => themeFor({ ...navigation.options, screenReader }, env),
    [navigation.options, screenReader, env],
  );
  return (
    <NavigationContext value={navigation}>
      <ThemeContext value={theme}>
        <WindowProvider>
          <KeyQueue marksPastes={theme.takesEscapes}>
            <Router onPlayed={onPlayed} />
          </KeyQueue>
        </WindowProvider>
      </ThemeContext>
    </NavigationContext>
  );
}
