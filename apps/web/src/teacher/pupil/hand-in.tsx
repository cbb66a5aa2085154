import { resultCode } from "@wordgames/core/classroom";
import { type ReactNode, useMemo } from "react";
import { Dialog } from "../../components/dialog.tsx";
import { findRecord, storedRecords } from "../../storage/records.ts";
import { Copyable } from "../controls.tsx";
import { useTexts } from "../use-texts.ts";

/** A code has a greatest length, so a pupil who plays on and on gets several. */
const GAMES_A_CODE = 150;

interface HandInProps {
  readonly player: string;
  /** The seed of the series whose games are handed in. */
  readonly seed: string;
  readonly listSize: number;
  readonly onClose: () => void;
  /** Makes way for another pupil. */
  readonly onLeave: () => void;
}

function resultOf(player: string, seed: string): { readonly codes: string[]; readonly words: number } {
  const records = storedRecords(player)
    .filter(({ result, dealing }) => result && dealing?.seed === seed)
    .flatMap(({ id }) => findRecord(player, id) ?? [])
    .sort((a, b) => a.startedAt - b.startedAt)
    // The name may have been typed with other capitals on another day.
    .map((record) => ({ ...record, player }));
  const codes = Array.from({ length: Math.ceil(records.length / GAMES_A_CODE) }, (_, at) =>
    resultCode(records.slice(at * GAMES_A_CODE, (at + 1) * GAMES_A_CODE)),
  );
  return { codes, words: new Set(records.map(({ result }) => result?.secret)).size };
}

/** The code of all that a pupil has finished so far. */
export function HandIn({ player, seed, listSize, onClose, onLeave }: HandInProps): ReactNode {
  const { pupil: says } = useTexts();
  const { codes, words } = useMemo(() => resultOf(player, seed), [player, seed]);
  return (
    <Dialog title={says.code} onClose={onClose}>
      {codes.length === 0 ? (
        <p>{says.noCode}</p>
      ) : (
        <>
          <p className="lead">{says.played(words, listSize)}</p>
          <p>{says.codeMeans}</p>
          <Copyable name={says.code} text={codes.join("\n")} button={says.copyCode} />
        </>
      )}
      <div className="buttons">
        <button type="button" className="button" onClick={onClose}>
          {says.playOn}
        </button>
        <button type="button" className="button" onClick={onLeave}>
          {says.nextPupil}
        </button>
      </div>
    </Dialog>
  );
}
