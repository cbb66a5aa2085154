import { openDoubts, reasonsByRow } from "@wordgames/application/classroom/shelf/doubts";
import { freeRowId, type Row, withRow } from "@wordgames/application/classroom/shelf/list";
import { printable } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { DoubtsPanel } from "./doubts-panel.tsx";
import { ReadingPanel } from "./reading-panel.tsx";
import { RowEditor } from "./row-editor.tsx";
import type { ListProps } from "./use-list.ts";

const ROWS_AT_A_TIME = 100;
const LAST_ROWS = 10;
const ROWS_AROUND = 3;

/** The first field of the row at this place in the list, if that row is drawn. */
function wordField(editor: HTMLElement | null, at: number): HTMLElement | null | undefined {
  return editor?.querySelector<HTMLElement>(`li[value="${at + 1}"] input`);
}

export function WordsStep({ list, checked, change }: ListProps): ComponentChildren {
  const { words: says, undo } = useTexts();
  const [removed, setRemoved] = useState<readonly { row: Row; at: number }[]>([]);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const rows = list.rows.length > 0 ? list.rows : withRow([]);
  const [wantsSentences, setWantsSentences] = useState(false);
  const hasSentences = wantsSentences || rows.some(({ sentence }) => sentence !== "");

  const doubts = openDoubts(list);
  const reasons = reasonsByRow(doubts);

  function correct(corrected: readonly Row[]): void {
    // The fields must not vanish as she deletes the only sentence.
    setWantsSentences(hasSentences);
    change({ rows: corrected, isCorrected: true });
  }

  const add = (): void => correct(withRow(rows));

  function remove(row: Row, at: number): void {
    if (row.word + row.clue + row.sentence !== "") setRemoved([{ row, at }, ...removed]);
    correct(rows.toSpliced(at, 1));
  }

  const [lastRemoved] = removed;

  function putBack({ row, at }: (typeof removed)[number]): void {
    // A row that was added since may have its id.
    const id = freeRowId(list.rows);
    setRemoved(removed.slice(1));
    correct(list.rows.toSpliced(at, 0, { ...row, id }));
  }

  const editor = useRef<HTMLOListElement>(null);

  // The places that she has gone to from a doubt, the latest first.
  const [visited, setVisited] = useState<readonly number[]>([]);
  useLayoutEffect(() => {
    const field = visited[0] === undefined ? undefined : wordField(editor.current, visited[0]);
    field?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: "center" });
  }, [visited]);

  // The focus goes to a row that is added, from wherever, and to the neighbour of one that is removed.
  const before = useRef(rows);
  useLayoutEffect(() => {
    const old = before.current;
    before.current = rows;
    if (!list.isCorrected || old.length === rows.length) return;
    const gone = old.findIndex((row, at) => row.id !== rows[at]?.id);
    (wordField(editor.current, gone) ?? wordField(editor.current, rows.length - 1))?.focus();
  }, [rows, list.isCorrected]);

  // The button that asks for sentences goes, so the focus moves to the first of their fields.
  const isAsking = useRef(false);
  useLayoutEffect(() => {
    if (hasSentences && isAsking.current) editor.current?.querySelector<HTMLElement>(".sentence")?.focus();
    isAsking.current = false;
  }, [hasSentences]);

  function addSentences(): void {
    isAsking.current = true;
    setWantsSentences(true);
  }

  // A long list is drawn a part at a time, but always with its end, where new words go, and wherever she has gone.
  const isDrawn = (at: number): boolean =>
    at < shown || at >= rows.length - LAST_ROWS || visited.some((place) => Math.abs(place - at) <= ROWS_AROUND);
  const drawn = rows.map((row, at) => ({ row, at })).filter(({ at }) => isDrawn(at));
  return (
    <div className="beside">
      <div className="stack">
        <DoubtsPanel
          list={list}
          change={change}
          doubts={doubts}
          onGoTo={(row) => setVisited([rows.indexOf(row), ...visited])}
        />
        <ReadingPanel list={list} checked={checked} change={change} />
      </div>
      <section className="stack">
        <h2>{says.heading(checked.rows.length)}</h2>
        <ol ref={editor} className="editor">
          {drawn.map(({ row, at }) => (
            <RowEditor
              key={row.id}
              row={row}
              number={at + 1}
              lang={checked.lang}
              fault={checked.faults.get(row.id)}
              doubts={reasons.get(row.id)}
              isAfterGap={!isDrawn(at - 1)}
              hasSentence={hasSentences}
              onChange={(changed) => (changed ? correct(rows.with(at, changed)) : remove(row, at))}
              onEnter={at === rows.length - 1 ? add : undefined}
            />
          ))}
        </ol>
        <div className="buttons">
          {drawn.length < rows.length && (
            <button type="button" className="button" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
              {says.showMore(rows.length - drawn.length)}
            </button>
          )}
          <button type="button" className="button" onClick={add}>
            {says.add}
          </button>
          {lastRemoved && (
            <button type="button" className="button" onClick={() => putBack(lastRemoved)}>
              {undo} <bdi translate={false}>({printable(lastRemoved.row.word, 20)})</bdi>
            </button>
          )}
          {!hasSentences && (
            <button type="button" className="button" onClick={addSentences}>
              {says.addSentences}
            </button>
          )}
          <a className="button primary" href={stepAddress("game", list.id)}>
            {says.next}
          </a>
        </div>
      </section>
    </div>
  );
}
