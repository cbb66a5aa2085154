import { parsePuzzleCode } from "@wordgames/core/sharing";
import { openSeries } from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { toGame, useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";

export function PuzzleCodeScreen(): ReactElement {
  const { label, prompt, notFound } = useTheme().text.puzzleCode;
  const { options, navigate, attempt } = useNavigation();
  function play(pasted: string): Promise<boolean> | undefined {
    const { player, save } = options;
    for (const puzzle of [pasted, ...pasted.split(" ")]) {
      const game = parsePuzzleCode(puzzle)?.game;
      if (game !== undefined) return attempt(toGame(openSeries({ game, puzzle, player, save }), "replace"));
    }
    navigate({ type: "tell", messages: warnings([notFound]) });
    return undefined;
  }
  return <FieldScreen title={label} prompt={prompt} fieldWidth={60} onSubmit={play} />;
}
