import { basename } from "node:path";
import { printable } from "@wordgames/core/words";
import { openWordFile } from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { type NavigationAction, useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { completed, namesAfter, pathOf } from "../input/paths.ts";

const LONGEST_HELP = 200;

export function WordFileScreen(): ReactElement {
  const { label, prompt, orBundled, opened, closed } = useTheme().text.wordFile;
  const { options, attempt } = useNavigation();

  async function choose(typed: string): Promise<NavigationAction> {
    const words = typed === "" ? undefined : pathOf(typed);
    // The columns and the group that were chosen for one file mean nothing in another.
    const next = { ...options, words, wordColumn: undefined, clueColumn: undefined, group: undefined };
    const read = words === undefined ? undefined : await openWordFile({ ...next, words });
    const text = read && words ? opened(read.file.words.length, printable(basename(words))) : closed;
    return { type: "home", options: next, messages: [{ tone: "good", text }] };
  }

  const help = (typed: string): string =>
    typed === "" && options.words !== undefined ? orBundled : printable(namesAfter(typed).join("  "), LONGEST_HELP);
  return (
    <FieldScreen
      title={label}
      prompt={prompt}
      fieldWidth={60}
      help={help}
      complete={completed}
      onSubmit={(typed) => attempt(() => choose(typed))}
    />
  );
}
