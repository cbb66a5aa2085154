import type { PupilList } from "@wordgames/application/classroom/pupil/pupil";
import { marksOf } from "@wordgames/application/classroom/pupil/standing";
import type { ScormApi } from "@wordgames/application/classroom/scorm/api";
import { openVisit, type PlatformVisit } from "@wordgames/application/classroom/scorm/visit";
import type { ComponentChildren } from "preact";
import { useSyncExternalStore } from "preact/compat";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../components/problem.tsx";
import { Screen } from "../../components/screen.tsx";
import { useApp } from "../../hooks/use-app.ts";
import { usePupilTexts } from "../use-texts.ts";
import type { PupilScreenProps } from "./pupil-screen.tsx";
import { Rounds } from "./rounds.tsx";
import { usePupilList } from "./use-pupil-list.ts";

/** Browsers may block a platform's request while a window closes, so a pupil with unsaved work is asked to stay. */
function watchWindow({ connection, close }: PlatformVisit): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener("online", () => connection.commit(), { signal });
  addEventListener("beforeunload", (event) => connection.commit() || event.preventDefault(), { signal });
  // A page that the browser keeps for Back may be played again.
  addEventListener("pagehide", ({ persisted }) => persisted || close(), { signal });
  return () => watching.abort();
}

function Visit({ visit, list }: { readonly visit: PlatformVisit; readonly list: PupilList }): ComponentChildren {
  const says = usePupilTexts();
  const { app, connection, isMarkLocked } = visit;
  const hasFailed = useSyncExternalStore(connection.subscribe, () => connection.state === "failed");
  const isGridTooLarge = useSyncExternalStore(connection.subscribe, visit.isGridTooLarge);
  /** Once the visit is over, how many words the test has asked. */
  const [tested, setTested] = useState<number>();
  useEffect(() => watchWindow(visit), [visit]);

  async function finish(): Promise<void> {
    if (visit.finish()) setTested(marksOf(list, await visit.finished()).size);
  }

  if (tested !== undefined) {
    return (
      <Screen title={says.finish} back={null} layout="page centred">
        <p role="status" className="lead">
          {isMarkLocked ? says.markLocked : isGridTooLarge ? says.grids.finishedWithout : says.finished}
        </p>
        {tested < list.entries.size && !isMarkLocked && <p>{says.played(tested, list.entries.size)}</p>}
      </Screen>
    );
  }
  return (
    <>
      {isMarkLocked && (
        <p className="banner" role="status">
          {says.markLocked}
        </p>
      )}
      {isGridTooLarge && (
        <p className="banner" role="status">
          {says.grids.notKept}
        </p>
      )}
      {hasFailed && (
        <div className="banner unsent" role="alert">
          <p>{says.notSent}</p>
          <button type="button" className="button" onClick={() => connection.commit()}>
            {says.sendAgain}
          </button>
        </div>
      )}
      <Rounds
        app={app}
        list={list}
        games={visit}
        wish="come-back"
        shortEnd={says.finish}
        end={{ label: says.finish, onClick: finish }}
      />
    </>
  );
}

/** A teacher's list inside a learning platform, which knows the pupil and keeps the games. */
export function PlatformScreen({
  packed,
  loadPack,
  api,
}: PupilScreenProps & { readonly api: ScormApi }): ComponentChildren {
  const says = usePupilTexts();
  const [app, list] = [useApp(loadPack), usePupilList(packed)];
  const [visit] = useState(() => (typeof list === "string" ? undefined : openVisit(app, list, api)));
  if (typeof list === "string") return <Problem way="none">{list}</Problem>;
  return visit ? <Visit visit={visit} list={list} /> : <Problem way="none">{says.noPlatform}</Problem>;
}
