import { knownPlayers } from "@wordgames/application";
import { readSetting, type SettingName, settingRows } from "@wordgames/core/menu";
import { type ComponentChildren, Fragment } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Choices } from "../components/choices.tsx";
import { Fault, Field, Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useMedia } from "../hooks/use-media.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useOffline } from "../network/offline.ts";
import { Figure } from "../play/figure.tsx";
import type { Route } from "../routes.ts";
import { changeSettings, useSettings } from "../storage/settings.ts";
import { PACKS } from "../words/load-pack.ts";
import { Backup } from "./backup.tsx";

const FOR_TERMINALS: readonly SettingName[] = ["ascii", "screen-reader"];

function Player(): ComponentChildren {
  const { texts, messages } = useSentences();
  const { player } = useSettings();
  const [fault, setFault] = useState<string>();
  const app = useApp();
  const known = useLoaded(useCallback(() => knownPlayers(app, player), [app, player])) ?? [player];

  function choose(name: string | undefined): void {
    const setting = readSetting("player", name, { messages });
    setFault("problem" in setting ? setting.problem : undefined);
    if ("change" in setting) changeSettings(setting.change);
  }

  return (
    <div className="card stack">
      <Choices
        {...messages.settings.names.player}
        choices={known.map((label) => ({ label }))}
        chosen={known.indexOf(player)}
        onChoose={({ label }) => choose(label)}
      />
      <Form className="answer" onSubmit={({ name }) => choose(name)}>
        <Field label={texts.settings.newPlayer} name="name" autoCapitalize="words" />
        <button type="submit" className="button">
          {texts.settings.useName}
        </button>
      </Form>
      <Fault>{fault}</Fault>
    </div>
  );
}

/** `#/settings`, or `#/settings/backup` for that part of it. */
export default function SettingsScreen({ subject }: Route): ComponentChildren {
  const { texts, messages } = useSentences();
  const settings = useSettings();
  const offline = useOffline();
  // An import may bring new players.
  const [imports, setImports] = useState(0);
  const shown = { "high-contrast": useMedia("(prefers-contrast: more)"), ...settings };
  const rows = settingRows(shown, { messages, languages: PACKS }).filter(({ name }) => !FOR_TERMINALS.includes(name));
  return (
    <Screen title={messages.menu.settings.label}>
      <Player key={imports} />
      <div className="card stack settings">
        {rows.map(({ name, ...row }) => (
          <Fragment key={name}>
            <Choices {...row} onChoose={({ change }) => changeSettings(change)} />
            {name === "figure" && <Figure name={settings.figure ?? "gallows"} parts={7} />}
          </Fragment>
        ))}
      </div>
      <Backup isWanted={subject === "backup"} onImport={() => setImports(imports + 1)} />
      <p className={offline === "failed" ? "warning" : "quiet"} role="status">
        {texts.settings.offline[offline]}
      </p>
      <p className="quiet">
        {texts.settings.privacy} <a href="NOTICES.txt">{texts.settings.licences}</a>
      </p>
    </Screen>
  );
}
