import { basename, isAbsolute } from "node:path";
import { type Invitation, type Messages, withMessages } from "@wordgames/core/messages";
import { LANGUAGES } from "@wordgames/languages";
import type { ApplicationTexts } from "@wordgames/languages/en/texts/application";
import type { CommandLineTexts } from "@wordgames/languages/en/texts/command-line";
import { pluginOf, pluginPaths } from "../plugins.ts";
import { didYouMean } from "./nearest.ts";

/** A name as one word of a shell command. */
export function quoted(name: string): string {
  return /^[\w.][\w./-]*$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

function resumeCommand(player: string | undefined): string {
  const plugins = pluginPaths().map((path) => ` --plugin ${quoted(path)}`);
  return `wordgames resume${player === undefined ? "" : ` --player ${quoted(player)}`}${plugins.join("")}`;
}

/** A whole path may have the user's name in it, and is of no use to a friend. */
function invitationWithPlugin({ sharing }: Messages, parts: Invitation): string[] {
  const [lines, path] = [sharing.invitation(parts), pluginOf(parts.game)];
  if (path === undefined) return lines;
  return lines.with(
    -1,
    `wordgames ${parts.game} --plugin ${quoted(isAbsolute(path) ? basename(path) : path)} --puzzle ${parts.code}`,
  );
}

/** The library's sentences, with the flags and commands that do what they speak of. */
export function withFlags(messages: Messages, texts: CommandLineTexts): Messages {
  const { games, dealing, sharing } = messages;
  return withMessages(
    {
      games: { learndle: { consolation: (view) => games.learndle.consolation?.(view) && texts.tryFair } },
      dealing: { noneOfLength: (...parts) => `${dealing.noneOfLength(...parts)} ${texts.lengthOption}` },
      sharing: {
        invitation: (parts) => invitationWithPlugin(messages, parts),
        codeOfUnknownGame: (name) => `${sharing.codeOfUnknownGame?.(name)} ${texts.pluginOption}`,
      },
      series: {
        gameSaved: (player) => texts.gameSaved(resumeCommand(player)),
        placeSaved: (player) => texts.placeSaved(resumeCommand(player)),
      },
    },
    messages,
  );
}

/** The application's sentences, likewise. */
export function textsWithFlags(application: ApplicationTexts, texts: CommandLineTexts): ApplicationTexts {
  const bundled = LANGUAGES.map(({ lang, name }) => `${lang} ${name}`);
  const { importing } = application;
  return {
    ...application,
    importing: {
      ...importing,
      nameless: `${importing.nameless} ${texts.importCommand.giveName}`,
      mayBe: (name, player) =>
        texts.playersCommand.mayBe(name, player, `wordgames players merge ${quoted(name)} ${quoted(player)}`),
    },
    dailyNeedsList: (title) => `${application.dailyNeedsList(title)} ${texts.listOptions}`,
    noWordsIn: (lang) => texts.noWordsIn(lang, bundled),
    noTheme: (theme, themes) =>
      `There is no theme "${theme}".${didYouMean(theme, themes)} To see them all: wordgames words themes`,
  };
}
