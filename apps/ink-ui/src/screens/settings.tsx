import { changeSettings, settingsMenu } from "@wordgames/node";
import type { ReactElement } from "react";
import { FormScreen } from "../components/form-screen.tsx";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";

export function SettingsScreen(): ReactElement {
  const { text, messages } = useTheme();
  const { options, navigate } = useNavigation();
  const isKept = options.save !== false;
  const nextTime = { tone: "info", text: text.settings.nextTime } as const;
  const rows = settingsMenu(options).map((row) => ({
    ...row,
    choose(at: number): void {
      const changed = changeSettings(options, row.choices[at]?.change ?? {});
      const waits = isKept && row.name === "screen-reader" ? [nextTime] : [];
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
