import { pastedPuzzle, UsageError } from "@wordgames/application";
import { appFor, withoutWordFile } from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { type Route, toGame } from "../routes.ts";

/** The code of a crossword has its clues, and may be 16,384 characters long. */
const LONGEST_MESSAGE = 20_000;

export function PuzzleCodeScreen(): ReactElement {
  const { label, prompt, notFound } = useTheme().shared.puzzleCode;
  const { options, go } = useNavigation();
  function toPuzzle(pasted: string): Promise<Route> {
    const request = pastedPuzzle(appFor(options), pasted);
    if (request === undefined) throw new UsageError(notFound);
    return toGame({ ...withoutWordFile(options), ...request });
  }
  const play = (pasted: string): Promise<boolean> => go(() => toPuzzle(pasted), "replace");
  return <FieldScreen title={label} prompt={prompt} fieldWidth={60} longest={LONGEST_MESSAGE} onSubmit={play} />;
}
