import { chooseLanguage } from "@wordgames/languages";
import type { ComponentChildren, ComponentType } from "preact";
import { lazy } from "preact/compat";
import { useCallback } from "preact/hooks";
import { Boundary, Problem } from "./components/problem.tsx";
import { Shell } from "./components/shell.tsx";
import { ENGLISH } from "./english.ts";
import { useAddress } from "./hooks/use-address.ts";
import { useLoaded } from "./hooks/use-loaded.ts";
import { SentencesContext, useSentences } from "./hooks/use-sentences.ts";
import { parseRoute, type Route } from "./routes.ts";
import { DailyScreen } from "./screens/daily.tsx";
import { GameScreen } from "./screens/game.tsx";
import { HomeScreen } from "./screens/home.tsx";
import { useSettings } from "./storage/settings.ts";

const TeacherScreens = lazy(() => import("./teacher/screens.tsx"));

/** By the first part of the address. All but the way to a first game is fetched when it is wanted. */
const SCREENS = new Map<string, ComponentType<Route>>([
  ["", HomeScreen],
  ["play", GameScreen],
  ["daily", DailyScreen],
  ["puzzle", lazy(() => import("./screens/puzzle.tsx"))],
  ["setup", lazy(() => import("./screens/setup.tsx"))],
  ["practise", lazy(() => import("./screens/practise.tsx"))],
  ["archive", lazy(() => import("./screens/archive.tsx"))],
  ["more", lazy(() => import("./screens/more.tsx"))],
  ["players", lazy(() => import("./screens/players.tsx"))],
  ["stats", lazy(() => import("./screens/statistics.tsx"))],
  ["history", lazy(() => import("./screens/history.tsx"))],
  ["review", lazy(() => import("./screens/review.tsx"))],
  ["coach", lazy(() => import("./coach/coach.tsx"))],
  ["teacher", TeacherScreens],
  ["report", TeacherScreens],
  ["list", lazy(() => import("./teacher/pupil/link-screen.tsx"))],
  ["daily-list", lazy(() => import("./teacher/pupil/daily-link-screen.tsx"))],
  ["settings", lazy(() => import("./screens/settings.tsx"))],
]);

function NoScreen(): ComponentChildren {
  return <Problem>{useSentences().texts.problem.noPage}</Problem>;
}

export function App(): ComponentChildren {
  const address = useAddress();
  const { lang } = chooseLanguage([useSettings()["ui-lang"], ...navigator.languages]);
  const sentences = useLoaded(
    useCallback(async () => {
      if (lang === ENGLISH.lang) return ENGLISH;
      // A game in English is better than none.
      return import("./load-sentences.ts").then(({ loadSentences }) => loadSentences(lang)).catch(() => ENGLISH);
    }, [lang]),
  );
  if (sentences === undefined) return null;
  const route = parseRoute(address);
  const Screen = SCREENS.get(route.screen) ?? NoScreen;
  return (
    <SentencesContext value={sentences}>
      <Shell>
        <Boundary key={address}>
          <Screen {...route} />
        </Boundary>
      </Shell>
    </SentencesContext>
  );
}
