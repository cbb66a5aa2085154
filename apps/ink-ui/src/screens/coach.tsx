import { gameNamed, gameText } from "@wordgames/core";
import type { ReactElement } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { type RouteTo, toCoach } from "../routes.ts";
import { GridCoachScreen } from "./coach-grid.tsx";
import { LettersCoachScreen } from "./coach-letters.tsx";

/** Help with a puzzle that is played elsewhere. */
export function CoachScreen({ coach, given }: RouteTo<"coach">): ReactElement {
  const theme = useTheme();
  const title = `${theme.messages.menu.coach.label}: ${gameText(coach.game, theme).title}`;
  if (gameNamed(coach.game).plays === "letters") {
    return <LettersCoachScreen title={title} coach={coach} given={given && "pattern" in given ? given : undefined} />;
  }
  return <GridCoachScreen title={title} coach={coach} given={given && "rows" in given ? given.rows : undefined} />;
}

export function CoachGamesScreen({ games }: RouteTo<"coach-games">): ReactElement {
  const { label } = useTheme().messages.menu.coach;
  const { options, go } = useNavigation();
  return <ListScreen title={label} items={games} onChoose={({ game }) => go(() => toCoach({ ...options, game }))} />;
}
