import type { PuzzleSoFar } from "@wordgames/application/coach";
import { gameNamed, gameText } from "@wordgames/core";
import type { Labelled } from "@wordgames/core/messages";
import type { ReactElement } from "react";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { toCoach } from "../routes.ts";
import type { CoachProps } from "./coach-advice.ts";
import { GridCoachScreen } from "./coach-grid.tsx";
import { LettersCoachScreen } from "./coach-letters.tsx";

/** Help with a puzzle that is played elsewhere. */
export function CoachScreen({ coach, given }: Omit<CoachProps<PuzzleSoFar>, "title">): ReactElement {
  const theme = useTheme();
  const title = `${theme.messages.menu.coach.label}: ${gameText(coach.game, theme).title}`;
  if (gameNamed(coach.game).plays === "letters") {
    return <LettersCoachScreen title={title} coach={coach} given={given && "pattern" in given ? given : undefined} />;
  }
  return <GridCoachScreen title={title} coach={coach} given={given && "rows" in given ? given.rows : undefined} />;
}

export function CoachGamesScreen({
  games,
}: {
  readonly games: readonly (Labelled & { game: string })[];
}): ReactElement {
  const { messages } = useTheme();
  const { options, go } = useNavigation();
  const items = games.map(({ game, ...item }) => ({
    ...item,
    id: game,
    choose: () => go(() => toCoach({ ...options, game })),
  }));
  return <ListScreen title={messages.menu.coach.label} items={items} />;
}
