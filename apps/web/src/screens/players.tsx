import { type App, choosePlayer, PlayerError } from "@wordgames/application";
import {
  actionsFor,
  deletePlayer,
  exportPlayer,
  listPlayers,
  mergePlayers,
  type Player,
  type PlayerAction,
  renamePlayer,
} from "@wordgames/application/players";
import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { download } from "../components/download.ts";
import { Fault, Field, Form } from "../components/form.tsx";
import { Loading } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useKept } from "../hooks/use-kept.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf } from "../routes.ts";

interface Outcome {
  readonly lines?: readonly string[];
  readonly fault?: string;
  readonly isBusy?: boolean;
}

/** `#/players`: who is playing, and renaming, merging, exporting and deleting. */
export default function PlayersScreen(): ComponentChildren {
  const { texts, application } = useSentences();
  const says = application.players;
  const app = useApp();
  const [outcome, setOutcome] = useState<Outcome>({});
  const [changes, setChanges] = useState(0);
  const [asking, setAsking] = useState<{ readonly action: "rename" | "merge"; readonly about: Player }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is read again after each change
  const readPlayers = useCallback((each: App) => listPlayers(each), [changes]);
  const players = useKept(app, readPlayers);
  if (players === undefined) return <Loading />;

  async function run(job: () => Promise<Outcome | undefined>): Promise<void> {
    if (outcome.isBusy) return;
    setOutcome({ isBusy: true });
    try {
      setOutcome((await job()) ?? {});
      setAsking(undefined);
      setChanges(changes + 1);
    } catch (error) {
      setOutcome({ fault: error instanceof PlayerError ? error.message : texts.transfer.failed(String(error)) });
    }
  }

  const choose = (name: string) => run(async () => void (await choosePlayer(app, name)));

  async function save({ player }: Player): Promise<Outcome> {
    const { text, fileName } = await exportPlayer(app, player);
    download(fileName, text, "application/json");
    return { lines: app.store.takeProblems() };
  }

  function act(action: PlayerAction, about: Player): void {
    if (action === "choose") void choose(about.player);
    else if (action === "export") void run(() => save(about));
    else if (action === "delete") void run(() => deletePlayer(app, about.player));
    else {
      setOutcome({});
      setAsking({ action, about });
    }
  }

  return (
    <Screen title={says.title}>
      <div role="status">
        {(outcome.isBusy ? [texts.transfer.working] : outcome.lines)?.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {players.length === 0 && <p className="quiet">{says.none}</p>}
      <ul className="players">
        {players.map((each) => (
          <li key={each.player} className="card stack" aria-current={each.isPlaying}>
            <h2>
              <bdi translate={false}>{each.label}</bdi> <small className="quiet">{each.summary}</small>
            </h2>
            <div className="actions">
              {actionsFor(app, each, players.length).map(({ action, label, summary }) => (
                <button
                  key={action}
                  type="button"
                  className="chip"
                  title={summary}
                  aria-label={`${label}: ${each.label}`}
                  onClick={() => act(action, each)}
                >
                  {label}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <Form key={changes} className="card answer" onSubmit={({ name = "" }) => choose(name)}>
        <Field label={says.add.label} name="name" autoCapitalize="words" />
        <button type="submit" className="button">
          {texts.settings.useName}
        </button>
      </Form>
      {!asking && <Fault>{outcome.fault}</Fault>}
      <p className="quiet">
        <a href={addressOf("settings", "backup")}>{texts.transfer.import}</a>
      </p>
      {asking && (
        <Dialog
          title={(asking.action === "rename" ? says.askNewName : says.askInto)(asking.about.label)}
          onClose={() => setAsking(undefined)}
        >
          {asking.action === "rename" ? (
            <Form
              className="answer"
              onSubmit={({ name = "" }) => run(() => renamePlayer(app, asking.about.player, name))}
            >
              <Field label={says.askName} name="name" autoCapitalize="words" />
              <button type="submit" className="button primary">
                {says.actions.rename.label}
              </button>
            </Form>
          ) : (
            <div className="buttons">
              {players
                .filter(({ player }) => player !== asking.about.player)
                .map(({ player, label }) => (
                  <button
                    key={player}
                    type="button"
                    className="chip"
                    onClick={() => run(() => mergePlayers(app, asking.about.player, player))}
                  >
                    <bdi translate={false}>{label}</bdi>
                  </button>
                ))}
            </div>
          )}
          <Fault>{outcome.fault}</Fault>
        </Dialog>
      )}
    </Screen>
  );
}
