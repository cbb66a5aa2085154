import { type SettingName, settingRows } from "@wordgames/core/menu";
import { type ComponentChildren, Fragment } from "preact";
import { Choices } from "../components/choices.tsx";
import { Links } from "../components/links.tsx";
import { Screen } from "../components/screen.tsx";
import { useMedia } from "../hooks/use-media.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useOffline } from "../network/offline.ts";
import { Figure } from "../play/figure.tsx";
import type { Route } from "../routes.ts";
import { changeSettings, useSettings } from "../storage/settings.ts";
import { PACKS } from "../words/load-pack.ts";
import { Backup } from "./backup.tsx";

const FOR_TERMINALS: readonly SettingName[] = ["ascii", "screen-reader"];

/** `#/settings`, or `#/settings/backup` for that part of it. */
export default function SettingsScreen({ subject }: Route): ComponentChildren {
  const { texts, application, messages } = useSentences();
  const settings = useSettings();
  const offline = useOffline();
  const shown = { "high-contrast": useMedia("(prefers-contrast: more)"), ...settings };
  const rows = settingRows(shown, { messages, languages: PACKS }).filter(({ name }) => !FOR_TERMINALS.includes(name));
  return (
    <Screen title={messages.menu.settings.label}>
      <Links
        entries={[{ kind: "players", ...messages.menu.player(settings.player), label: application.players.title }]}
      />
      <div className="card stack settings">
        {rows.map(({ name, ...row }) => (
          <Fragment key={name}>
            <Choices {...row} onChoose={({ change }) => changeSettings(change)} />
            {name === "figure" && <Figure name={settings.figure ?? "gallows"} parts={7} />}
          </Fragment>
        ))}
      </div>
      <Backup isWanted={subject === "backup"} />
      <p className={offline === "failed" ? "warning" : "quiet"} role="status">
        {texts.settings.offline[offline]}
      </p>
      <p className="quiet">
        {texts.settings.privacy} <a href="NOTICES.txt">{texts.settings.licences}</a>
      </p>
    </Screen>
  );
}
