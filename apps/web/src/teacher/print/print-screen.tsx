import { type SheetChoices as Chosen, sheetChoicesOf } from "@wordgames/application/classroom/shelf/sheet-choices";
import { changeList, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import type { SheetRequest } from "@wordgames/application/worksheets/request";
import { texts as worksheets } from "@wordgames/languages/en/texts/worksheets";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../../components/download.ts";
import { Fault } from "../../components/form.tsx";
import { useBinder } from "../binder.tsx";
import { DoubtsFirst } from "../list/doubts-first.tsx";
import { NotYet, TeacherPage, WhichList } from "../list/frame.tsx";
import { useCheckedList } from "../list/use-list.ts";
import { usePrinted } from "../printed.ts";
import { SHELF, stepAddress } from "../steps.tsx";
import { useTexts, useWorksheetTexts } from "../use-texts.ts";
import { WithTexts } from "../with-texts.tsx";
import { PagePreview } from "./preview.tsx";
import { SheetChoices } from "./sheet-choices.tsx";
import { useWorksheets } from "./use-worksheets.ts";
import "./print.css";

interface PrintProps {
  readonly list: ShelfList;
}

function Sheets({ list }: PrintProps): ComponentChildren {
  const [binder, texts, checked] = [useBinder(), useWorksheetTexts(), useCheckedList(list)];
  const says = texts.screen;
  const chosen = useMemo(() => sheetChoicesOf(list), [list]);
  const change = (changed: Partial<Chosen>): void =>
    void changeList(binder, list.id, { sheet: { ...list.sheet, kind: chosen.kind, ...changed } });
  const request = useMemo((): SheetRequest => {
    const skipped = list.rows.flatMap(({ id, word }) => (checked.faults.has(id) && word.trim()) || []);
    return { ...chosen, entries: checked.entries, lang: checked.lang, skipped };
  }, [chosen, checked, list.rows]);
  const outcome = useWorksheets(request);
  const isWorking = outcome.request !== request;
  const ready = isWorking ? undefined : outcome.sheets;
  usePrinted(ready?.page);
  const save = (): void =>
    ready && download(`${chosen.title.trim() || texts[chosen.kind].title}.html`, ready.page, "text/html");
  return (
    <div className="beside">
      <div className="card stack">
        <SheetChoices chosen={chosen} change={change} />
      </div>
      <div className="stack">
        <div className="buttons">
          <button type="button" className="button primary" disabled={!ready} onClick={() => print()}>
            {says.print}
          </button>
          <button type="button" className="button" disabled={!ready} onClick={save}>
            {says.save}
          </button>
          <button type="button" className="button" onClick={() => change({ seed: `${chosen.seed}+` })}>
            {says.shuffle}
          </button>
        </div>
        <div className="stack" role="status">
          <p>{isWorking ? says.working : ready && texts.made(ready.pupilPages, ready.keyPages)}</p>
          {outcome.sheets?.notes.map((note) => (
            <p key={note} className="notice">
              {note}
            </p>
          ))}
        </div>
        <Fault>{isWorking ? undefined : outcome.fault}</Fault>
        {outcome.sheets && (
          <div className="previews" role="img" aria-label={says.preview} aria-busy={isWorking}>
            {outcome.sheets.samples.map((page) => (
              <PagePreview key={page} page={page} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}

/** Any list as sheets of paper, whichever game it is set to. */
export default function PrintScreen({ list }: PrintProps): ComponentChildren {
  const { paper, words, steps, shelf } = useTexts();
  const hasWords = useCheckedList(list).entries.length > 0;
  return (
    <WithTexts english={{ worksheets }}>
      <TeacherPage back={SHELF}>
        <WhichList list={list}>
          <a className="chip" href={stepAddress("words", list.id)}>
            {shelf.edit}
          </a>
        </WhichList>
        <h2>{paper.print}</h2>
        {hasWords ? (
          <DoubtsFirst list={list}>
            <Sheets list={list} />
          </DoubtsFirst>
        ) : (
          <NotYet why={words.none} next={steps.words} href={stepAddress("words", list.id)} />
        )}
      </TeacherPage>
    </WithTexts>
  );
}
