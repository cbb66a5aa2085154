import type { App, HostedSeries } from "@wordgames/application";
import { codeToHandIn } from "@wordgames/application/classroom/pupil/code";
import type { PupilList } from "@wordgames/application/classroom/pupil/pupil";
import { gridSizeOf } from "@wordgames/application/game-words";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { SafariNote } from "../../components/safari-note.tsx";
import { useLoaded } from "../../hooks/use-loaded.ts";
import { Copyable } from "../controls.tsx";
import { usePupilTexts } from "../use-texts.ts";
import { OwnCode } from "./own-code.tsx";

interface HandInProps {
  readonly app: App;
  readonly list: PupilList;
  /** The grid that the pupil is in the middle of. */
  readonly unfinishedGrid?: HostedSeries;
  /** That grid is over and saved. */
  readonly onGridEnded: () => void;
  /** The pupil has pasted a code with this name in it. */
  readonly onCodeTaken: (player: string) => void;
  readonly onClose: () => void;
  /** Makes way for another pupil. */
  readonly onLeave: () => void;
}

/** The code of all that a pupil has finished so far. In the middle of a grid, it first asks whether to end that. */
export function HandIn({
  app,
  list,
  unfinishedGrid,
  onGridEnded,
  onCodeTaken,
  onClose,
  onLeave,
}: HandInProps): ComponentChildren {
  const says = usePupilTexts();
  const result = useLoaded(useCallback(() => codeToHandIn(app, list), [app, list]));
  if (result === undefined) return null;
  const { code, words } = result;
  const hasGridToCome = gridSizeOf(list.assignment.game) !== undefined && words < list.entries.size;

  async function endGrid(series: HostedSeries): Promise<void> {
    // A series that is behind another tab would only catch up, and not give up.
    series.refresh();
    series.dispatch({ type: "give-up" });
    await series.settled();
    onGridEnded();
  }

  return (
    <Dialog title={unfinishedGrid ? says.grids.askHandIn : says.code} onClose={onClose}>
      {unfinishedGrid && (
        <>
          <p>{says.grids.handInMeans}</p>
          <div className="buttons">
            <button type="button" className="button primary" onClick={onClose}>
              {says.grids.backToGrid}
            </button>
            <button type="button" className="button" onClick={() => endGrid(unfinishedGrid)}>
              {says.grids.handInAsItIs}
            </button>
          </div>
        </>
      )}
      {code === undefined ? (
        !hasGridToCome && <p>{says.noCode}</p>
      ) : (
        <>
          <p className="lead">{says.played(words, list.entries.size)}</p>
          <p>{says.codeMeans}</p>
          <Copyable name={says.code} text={code} button={says.copyCode} />
        </>
      )}
      {(hasGridToCome || unfinishedGrid) && <p>{says.grids.notInCode}</p>}
      <SafariNote offersBackup={false} />
      <div className="buttons">
        {!unfinishedGrid && (
          <button type="button" className="button" onClick={onClose}>
            {says.playOn}
          </button>
        )}
        <button type="button" className="button" onClick={onLeave}>
          {says.nextPupil}
        </button>
      </div>
      <OwnCode app={app} list={list} onTaken={onCodeTaken} />
    </Dialog>
  );
}
