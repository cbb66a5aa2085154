import type { Message } from "@wordgames/core";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { isCommand, textOf } from "../input/entry.ts";
import { type Scene, typedLetters } from "../play/scene.ts";
import type { AppText } from "../text.ts";
import { Messages } from "./messages.tsx";
import { Typing } from "./text-field.tsx";

const COMMAND_WIDTH = 30;

/** Letters past the end of the row are kept, so that a word too long is refused and not cut down to another. */
function messagesOf({ round, entry, messages }: Scene, text: AppText): readonly Message[] {
  const excess = typedLetters(entry).length - round.view.length;
  if (excess > 0 && !entry.isRefused) return [{ tone: "warning", text: text.play.pastTheEnd(excess) }];
  const { clue, outcome } = round;
  const needsClue = clue !== undefined && outcome === undefined && !messages.some(({ text }) => text.includes(clue));
  return needsClue ? [...messages, { tone: "info", text: text.play.clue(clue) }] : messages;
}

/** What a game has to say now: a command being typed, and the answer to the last move. */
export function Notices({ scene }: { readonly scene: Scene }): ReactElement {
  const { text } = useTheme();
  return (
    <>
      {isCommand(scene.entry) && <Typing value={textOf(scene.entry)} width={COMMAND_WIDTH} />}
      <Messages messages={messagesOf(scene, text)} />
    </>
  );
}
