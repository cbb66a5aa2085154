import { pastedPuzzle } from "@wordgames/application";
import { withoutWordFile } from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { toGame } from "../routes.ts";

/** The code of a crossword has its clues, and may be 16,384 characters long. */
const LONGEST_MESSAGE = 20_000;

export function PuzzleCodeScreen(): ReactElement {
  const { label, prompt, notFound } = useTheme().shared.puzzleCode;
  const { options, navigate, go } = useNavigation();
  function play(pasted: string): Promise<boolean> | undefined {
    const request = pastedPuzzle(pasted);
    if (request) return go(() => toGame({ ...withoutWordFile(options), ...request }), "replace");
    navigate({ type: "tell", messages: warnings([notFound]) });
    return undefined;
  }
  return <FieldScreen title={label} prompt={prompt} fieldWidth={60} longest={LONGEST_MESSAGE} onSubmit={play} />;
}
