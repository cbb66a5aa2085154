import { changeSettings, settingsMenu } from "@wordgames/node";
import type { ReactElement } from "react";
import { FormScreen } from "../components/form-screen.tsx";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";

export function SettingsScreen(): ReactElement {
  const { text, messages } = useTheme();
  const { options, navigate } = useNavigation();
  const isKept = options.save !== false;
  const rows = settingsMenu(options).map(({ name, choices, ...row }) => ({
    ...row,
    choices: choices.map(({ label }) => label),
    choose(at: number): void {
      const changed = changeSettings(options, choices[at]?.change ?? {});
      const waits = isKept && name === "screen-reader" ? [{ tone: "info", text: text.settings.nextTime } as const] : [];
      navigate({ type: "tell", options: changed.options, messages: [...warnings(changed.notes), ...waits] });
    },
  }));
  return (
    <FormScreen
      title={messages.menu.settings.label}
      heading={isKept ? text.settings.heading : text.settings.notKept}
      rows={rows}
      onSubmit={() => navigate({ type: "back" })}
      submitLabel={text.does.done}
    />
  );
}
