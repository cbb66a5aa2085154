import { printable } from "@wordgames/core/words";
import {
  type Confirmed,
  chosenFileNews,
  confirmReading,
  type MenuOptions,
  withReading,
  withWordFile,
} from "@wordgames/node";
import type { ReactElement } from "react";
import { FieldScreen } from "../components/field-screen.tsx";
import { type NavigationAction, useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { completed, namesAfter } from "../input/paths.ts";

const LONGEST_HELP = 200;

/** Goes back to the menu, whose games now use the chosen file. */
export async function homeWithFile(chosen: MenuOptions, confirmed: Confirmed): Promise<NavigationAction> {
  const text = await chosenFileNews(withReading(chosen, confirmed));
  return { type: "home", options: { ...chosen, ...confirmed.reading }, messages: [{ tone: "good", text }] };
}

export function WordFileScreen(): ReactElement {
  const { label, prompt, orBundled } = useTheme().shared.chooseFile;
  const { options, attempt } = useNavigation();

  async function choose(typed: string): Promise<NavigationAction> {
    const chosen = withWordFile(options, typed);
    const step = await confirmReading(chosen);
    if (step.kind === "confirmed") return homeWithFile(chosen, step);
    return { type: "open", route: { screen: "reading", step, wanted: chosen } };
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
