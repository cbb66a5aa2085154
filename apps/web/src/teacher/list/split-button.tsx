import type { Reading, ShelfList } from "@wordgames/application/classroom/shelf/list";
import { addLists } from "@wordgames/application/classroom/shelf/shelf";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { useBinder } from "../binder.tsx";
import { SHELF } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { correctedGroups } from "./read-again.ts";
import { readGroups } from "./read-list.ts";
import type { Reader } from "./use-reader.tsx";

interface SplitButtonProps {
  readonly list: ShelfList;
  readonly reading: Reading;
  readonly bytes: Uint8Array;
  readonly reader: Reader;
}

/** Makes a list for each group, and asks first if those cannot have her corrections. */
export function SplitButton({ list, reading, bytes, reader }: SplitButtonProps): ComponentChildren {
  const [{ notes: says }, binder] = [useTexts(), useBinder()];
  const [isAsking, setIsAsking] = useState(false);
  const label = says.split(reading.groups.length);

  function split(keepsCorrections: boolean): void {
    if (reader.isBusy) return;
    setIsAsking(false);
    void reader.run(reading.source, async (options): Promise<undefined> => {
      const lists = await (keepsCorrections ? correctedGroups : readGroups)(bytes, { ...list, reading }, options);
      if (lists === undefined) return void setIsAsking(true);
      const withSource = lists.map((each) => ({ ...each, sourceKey: list.sourceKey }));
      await addLists(binder, withSource, new Date());
      location.hash = SHELF;
    });
  }

  return (
    <>
      <button type="button" className="button" onClick={() => split(list.isCorrected)}>
        {label}
      </button>
      {isAsking && (
        <Dialog title={says.askSplit} onClose={() => setIsAsking(false)}>
          <p>{says.splitUncorrected}</p>
          <div className="buttons">
            <button type="button" className="button" onClick={() => setIsAsking(false)}>
              {says.keepWhole}
            </button>
            <button type="button" className="button primary" onClick={() => split(false)}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
