import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Message } from "@wordgames/core";
import { Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { isCommand, wordOf } from "../input/entry.ts";
import { type Scene, typedLetters } from "../play/scene.ts";
import type { Theme } from "../theme/theme.ts";
import { Messages } from "./messages.tsx";
import { Prose } from "./prose.tsx";
import { Typing } from "./text-field.tsx";

const TYPING_WIDTH = 24;

/** Letters past the end of the row are kept, so that a word too long is refused and not cut down to another. */
function messagesOf(
  { round, entry, messages, isSolving }: Scene,
  { text, messages: says }: Theme,
  excess = typedLetters(entry).length - round.view.length,
): readonly Message[] {
  if (excess > 0 && !entry.isRefused && !isSolving && round.question === undefined)
    return [{ tone: "warning", text: text.play.pastTheEnd(excess) }];
  const { clue, outcome } = round;
  const needsClue = clue !== undefined && outcome === undefined && !messages.some(({ kind }) => kind === "clue");
  return needsClue ? [...messages, { tone: "info", text: says.series.clue(clue) }] : messages;
}

interface NoticesProps {
  readonly scene: Scene;
  /** How many letters are past the end, on a board that does not give each typed letter a tile. */
  readonly excess?: number;
}

/** What a game has to say now: a command being typed, the answer to the last move, and the words that were wrong. */
export function Notices({ scene, excess }: NoticesProps): ReactElement {
  const theme = useTheme();
  const { entry, isSolving, round } = scene;
  const board = round.drawing ?? round.board;
  const wrongWords = (!round.outcome && "wrongWords" in board && board.wrongWords) || [];
  // A grid of squares has no row of tiles for what is typed.
  const isLine = squareBoardOf(round) !== undefined && entry.strokes.length > 0;
  return (
    <>
      {(isSolving || isLine || isCommand(entry)) && (
        <Text>
          {isSolving && <Text {...theme.palette.accent}>{theme.text.play.wholeWord} </Text>}
          <Typing value={wordOf(entry)} width={TYPING_WIDTH} />
        </Text>
      )}
      <Messages messages={messagesOf(scene, theme, isLine ? 0 : excess)} />
      {wrongWords.length > 0 && (
        <Prose {...theme.palette.muted}>{`${theme.messages.board.wrongWords}: ${wrongWords.join(", ")}`}</Prose>
      )}
      {round.outcome?.daily?.lines.map((line) => (
        <Prose key={line}>{line}</Prose>
      ))}
    </>
  );
}
