import { type Messages, withMessages } from "@wordgames/core/messages";
import type { CommandLineTexts } from "@wordgames/languages/en/texts/command-line";

function resumeCommand(player: string | undefined): string {
  const name = player === undefined || /^[\w.]+$/.test(player) ? player : `'${player.replaceAll("'", "'\\''")}'`;
  return `resume${name ? ` --player ${name}` : ""}`;
}

/** The library's sentences, with the flags and commands that do what they speak of. */
export function withFlags(messages: Messages, texts: CommandLineTexts): Messages {
  const { games, dealing } = messages;
  return withMessages(
    {
      games: { learndle: { consolation: (view) => games.learndle.consolation?.(view) && texts.tryFair } },
      dealing: { noneOfLength: (...parts) => `${dealing.noneOfLength(...parts)} ${texts.lengthOption}` },
      series: {
        gameSaved: (player) => texts.gameSaved(resumeCommand(player)),
        placeSaved: (player) => texts.placeSaved(resumeCommand(player)),
      },
    },
    messages,
  );
}
