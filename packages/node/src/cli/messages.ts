import { englishMessages, type Messages, withMessages } from "@wordgames/core/messages";

function resumeCommand(player: string | undefined): string {
  const name = player === undefined || /^[\w.]+$/.test(player) ? player : `'${player.replaceAll("'", "'\\''")}'`;
  return `"resume${name ? ` --player ${name}` : ""}"`;
}

const { games, dealing } = englishMessages;

/** The library's sentences, with the flags and commands that do what they speak of. */
export const commandLineMessages: Messages = withMessages({
  games: {
    learndle: {
      consolation: (view) =>
        games.learndle.consolation?.(view) &&
        "Learndle often takes luck. Fair Learndle (--fair, or the menu) can always be solved.",
    },
  },
  dealing: { noneOfLength: (...parts) => `${dealing.noneOfLength(...parts)} The option is --length.` },
  series: {
    gameSaved: (player) => `Your game is saved: ${resumeCommand(player)} or the menu continues it.`,
    placeSaved: (player) => `Your place in the list is saved: ${resumeCommand(player)} or the menu continues it.`,
  },
});
