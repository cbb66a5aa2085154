import type { MenuOptions } from "@wordgames/node";
import { useApp } from "ink";
import { type ComponentType, type ReactElement, useEffect, useMemo, useSyncExternalStore } from "react";
import { CoachMemoryProvider } from "./hooks/use-coach-memory.tsx";
import { NavigationContext, useNavigation, useNavigationState } from "./hooks/use-navigation.ts";
import { RoomProvider } from "./hooks/use-room.tsx";
import { useTerminal } from "./hooks/use-terminal.ts";
import { ThemeContext } from "./hooks/use-theme.ts";
import { KeyQueue, useKeys } from "./input/key-queue.tsx";
import type { Played } from "./parting.ts";
import { questions } from "./questions.ts";
import type { Route, RouteTo } from "./routes.ts";
import { ArchiveScreen } from "./screens/archive.tsx";
import { CoachGamesScreen, CoachScreen } from "./screens/coach.tsx";
import { DayScreen } from "./screens/day.tsx";
import { MenuScreen, MoreScreen } from "./screens/menu.tsx";
import { PlayScreen } from "./screens/play.tsx";
import { MergeScreen, NewPlayerScreen, PlayerScreen, PlayersScreen, RenameScreen } from "./screens/players.tsx";
import { PuzzleCodeScreen } from "./screens/puzzle-code.tsx";
import { QuestionScreen } from "./screens/question.tsx";
import { ReadingScreen } from "./screens/reading.tsx";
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

type Reporting = Pick<AppProps, "onPlayed">;

const SCREENS: { readonly [Name in Route["screen"]]: ComponentType<RouteTo<Name> & Reporting> } = {
  menu: MenuScreen,
  more: MoreScreen,
  day: DayScreen,
  archive: ArchiveScreen,
  players: PlayersScreen,
  player: PlayerScreen,
  rename: RenameScreen,
  merge: MergeScreen,
  "new-player": NewPlayerScreen,
  "word-file": WordFileScreen,
  reading: ReadingScreen,
  "puzzle-code": PuzzleCodeScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
  length: LengthScreen,
  play: PlayScreen,
  history: HistoryScreen,
  review: ReviewScreen,
  stats: StatsScreen,
  "coach-games": CoachGamesScreen,
  coach: CoachScreen,
  report: ReportScreen,
};

function Router({ onPlayed }: Reporting): ReactElement | undefined {
  const { exit } = useApp();
  const { route, visit, messages, navigate } = useNavigation();
  const question = useSyncExternalStore(questions.subscribe, questions.current);
  useTerminal();
  useKeys(() => {
    if (messages.length > 0) navigate({ type: "dismiss", messages });
  });
  useEffect(() => {
    if (route === undefined) exit(0);
  }, [route, exit]);
  if (route === undefined) return undefined;
  if (question) return <QuestionScreen key={question.text} question={question} />;
  const Screen = SCREENS[route.screen] as ComponentType<Route & Reporting>;
  return <Screen key={visit} {...route} onPlayed={onPlayed} />;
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
        <RoomProvider>
          <KeyQueue marksPastes={theme.takesEscapes}>
            <CoachMemoryProvider>
              <Router onPlayed={onPlayed} />
            </CoachMemoryProvider>
          </KeyQueue>
        </RoomProvider>
      </ThemeContext>
    </NavigationContext>
  );
}
