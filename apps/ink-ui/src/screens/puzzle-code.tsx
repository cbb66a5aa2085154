import { parsePuzzleCode } from "@wordgames/core/sharing";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { toGame } from "../routes.ts";

export function PuzzleCodeScreen(): ReactElement {
  const { label, prompt, notFound } = useTheme().text.puzzleCode;
  const { options, navigate, go } = useNavigation();
  function play(pasted: string): Promise<boolean> | undefined {
    const { player, save, uiLang } = options;
    for (const puzzle of [pasted, ...pasted.split(" ")]) {
      const game = parsePuzzleCode(puzzle)?.game;
      if (game !== undefined) return go(() => toGame({ game, puzzle, player, save, uiLang }), "replace");
    }
    navigate({ type: "tell", messages: warnings([notFound]) });
    return undefined;
  }
  return <FieldScreen title={label} prompt={prompt} fieldWidth={60} onSubmit={play} />;
}
