import { openDoubts } from "@wordgames/application/classroom/shelf/doubts";
import { fileRowsOf } from "@wordgames/application/classroom/shelf/groups";
import type { Row } from "@wordgames/application/classroom/shelf/list";
import { lacksGroups, withGroupsOf } from "@wordgames/application/classroom/shelf/old-groups";
import { changeList, dayOf, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import { keptSource } from "@wordgames/application/classroom/shelf/source";
import { listFileOf } from "@wordgames/application/list-file";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { download } from "../../components/download.ts";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useBinder } from "../binder.tsx";
import { useTexts } from "../use-texts.ts";
import { DoubtsQuestion } from "./doubts-question.tsx";
import { groupedRowsIn } from "./read-again.ts";
import { useReadOptions } from "./use-reader.tsx";

interface SaveButtonProps {
  readonly list: ShelfList;
  readonly className: "button" | "chip";
  readonly onSave?: () => void;
}

/** Saves the list as it now is, in the form that always reads back the same. It asks first if that would hide something. */
export function SaveButton({ list, className, onSave }: SaveButtonProps): ComponentChildren {
  const [{ shelf: says, doubts }, { locale }] = [useTexts(), useSentences()];
  const [binder, options] = [useBinder(), useReadOptions()];
  const [question, setQuestion] = useState<"doubts" | "groups">();
  const close = (): void => setQuestion(undefined);

  function save(rows: readonly Row[]): void {
    // When the file is opened again, its name becomes the list's, which pupils see.
    const fileName = list.listName.trim() || dayOf(list);
    download(`${fileName}.csv`, listFileOf(fileRowsOf(rows), list.lang ?? options.usualLang, locale), "text/csv");
    close();
    // The question must close before any dialog that holds this button, or the focus is lost.
    setTimeout(() => onSave?.());
  }

  async function saveOrAsk(): Promise<void> {
    if (openDoubts(list).length > 0) return setQuestion("doubts");
    if (!list.reading || !lacksGroups(list)) return save(list.rows);
    const bytes = keptSource(binder, list.sourceKey);
    const asRead = bytes && (await groupedRowsIn(bytes, list.reading, options).catch(() => undefined));
    return asRead ? save(withGroupsOf(list.rows, asRead)) : setQuestion("groups");
  }

  function goOn(): void {
    void changeList(binder, list.id, { isAccepted: true });
    save(list.rows);
  }

  return (
    <>
      <button type="button" className={className} onClick={saveOrAsk}>
        {says.save}
      </button>
      {question === "doubts" && (
        <Dialog title={doubts.ask} onClose={close}>
          <p>{doubts.beforeSaving}</p>
          <DoubtsQuestion list={list} onCorrect={close} onGoOn={goOn} />
        </Dialog>
      )}
      {question === "groups" && (
        <Dialog title={says.save} onClose={close}>
          <p>{says.groupsUnknown}</p>
          <button type="button" className="button primary" onClick={() => save(list.rows)}>
            {says.saveUngrouped}
          </button>
        </Dialog>
      )}
    </>
  );
}
