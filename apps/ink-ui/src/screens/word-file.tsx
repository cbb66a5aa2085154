import { printable } from "@wordgames/core/words";
import { withWordFile } from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { type NavigationAction, useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { completed, namesAfter } from "../input/paths.ts";

const LONGEST_HELP = 200;

export function WordFileScreen(): ReactElement {
  const { label, prompt, orBundled } = useTheme().shared.chooseFile;
  const { options, attempt } = useNavigation();

  async function choose(typed: string): Promise<NavigationAction> {
    const chosen = await withWordFile(options, typed);
    return { type: "home", options: chosen.options, messages: [{ tone: "good", text: chosen.said }] };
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
