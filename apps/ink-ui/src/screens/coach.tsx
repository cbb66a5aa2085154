import { gameNamed, gameText } from "@wordgames/core";
import type { ReactElement } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useCoachMemory } from "../hooks/use-coach-memory.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { type RouteTo, toCoach } from "../routes.ts";
import { GridCoachScreen } from "./coach-grid.tsx";
import { LettersCoachScreen } from "./coach-letters.tsx";

/** Help with a puzzle that is played elsewhere. */
export function CoachScreen({ coach, given }: RouteTo<"coach">): ReactElement {
  const theme = useTheme();
  const puzzle = useCoachMemory().recall(coach.game) ?? given;
  const title = `${theme.messages.menu.coach.label}: ${gameText(coach.game, theme).title}`;
  if (gameNamed(coach.game).plays === "letters") {
    return (
      <LettersCoachScreen title={title} coach={coach} given={puzzle && "pattern" in puzzle ? puzzle : undefined} />
    );
  }
  return <GridCoachScreen title={title} coach={coach} given={puzzle && "rows" in puzzle ? puzzle.rows : undefined} />;
}

export function CoachGamesScreen({ games }: RouteTo<"coach-games">): ReactElement {
  const { label } = useTheme().messages.menu.coach;
  const { options, go } = useNavigation();
  const memory = useCoachMemory();
  const open = (game: string) => toCoach({ ...options, game }, memory.lang);
  return <ListScreen title={label} items={games} onChoose={({ game }) => go(() => open(game))} />;
}
