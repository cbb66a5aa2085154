import { openDoubts } from "@wordgames/application/classroom/shelf/doubts";
import { dayOf, firstWordsOf, type ShelfList, searchShelf } from "@wordgames/application/classroom/shelf/shelf";
import { formatDay } from "@wordgames/application/locale";
import { gameText } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../components/form.tsx";
import { IconButton } from "../../components/icon.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useVisitState } from "../../hooks/use-visit-state.ts";
import { addressOf } from "../../routes.ts";
import { NEW_LIST, resultsAddress, stepAddress } from "../steps.tsx";
import { type Undoable, UndoNotice } from "../undo-notice.tsx";
import { useTexts } from "../use-texts.ts";
import { TeacherPage, UnreadNotes } from "./frame.tsx";
import { ListActions } from "./list-actions.tsx";
import { useShelf, useTitles } from "./use-list.ts";

/** About a phone's screenful. More are worth searching. */
const MOST_WITHOUT_SEARCH = 7;

/** Each can be undone, the latest first, until she dismisses it or closes the page. */
const deletions: Undoable[] = [];

function ShelfRow({ list, onMore }: { readonly list: ShelfList; readonly onMore: () => void }): ComponentChildren {
  const { shelf: says, steps, words, reading, doubts } = useTexts();
  const { locale, messages } = useSentences();
  const title = useTitles()(list);
  const count = words.heading(list.rows.filter(({ word }) => word.trim()).length);
  const facts = [gameText(list.game, { messages }).title, count];
  // The weeks of a file come straight here, so she has not yet seen what was skipped in them.
  const skipped = list.reading?.choices.group !== undefined && !list.isCorrected ? list.reading.skippedCount : 0;
  const doubtCount = openDoubts(list).length;
  return (
    <li>
      <a href={stepAddress("words", list.id)}>
        <b dir="auto" translate={false}>
          {title}
        </b>
        <span className="quiet">
          {(list.listName.trim() ? [formatDay(dayOf(list), locale, "inYear"), ...facts] : facts).join(" · ")}
        </span>
        {list.listName.trim() && (
          <span className="quiet" dir="auto" translate={false}>
            {firstWordsOf(list)}
          </span>
        )}
        {doubtCount > 0 && <span className="warning">{doubts.heading(doubtCount)}</span>}
        {skipped > 0 && <span className="warning">{reading.skipped(skipped)}</span>}
      </a>
      <a className="chip" href={stepAddress("share", list.id)} aria-label={`${steps.share}: ${title}`}>
        {steps.share}
      </a>
      <IconButton icon="more" label={says.moreFor(title)} onClick={onMore} />
    </li>
  );
}

/** All of her lists, by the month in which they were made. */
export function ShelfScreen(): ComponentChildren {
  const { shelf: says, steps } = useTexts();
  const { locale, texts } = useSentences();
  const shelf = useShelf();
  const [wanted, setWanted] = useVisitState("wanted", () => "");
  const [chosenId, setChosenId] = useState<string>();
  const [done, setDone] = useState(deletions.at(-1));
  function offer(deletion?: Undoable): void {
    if (deletion) deletions.push(deletion);
    else deletions.pop();
    setDone(deletions.at(-1));
  }
  const chosen = shelf.find(({ id }) => id === chosenId);
  const found = searchShelf(shelf, wanted);
  const monthOf = (list: ShelfList): string => formatDay(dayOf(list), locale, "month");
  return (
    <TeacherPage>
      <div className="stack narrow shelf">
        <div className="onward">
          <h2>{says.heading}</h2>
          <div className="buttons">
            <a className="button primary" href={NEW_LIST}>
              {says.newList}
            </a>
            <a className="button" href={resultsAddress()}>
              {steps.results}
            </a>
          </div>
        </div>
        <UnreadNotes />
        {(shelf.length > MOST_WITHOUT_SEARCH || wanted !== "") && (
          <Field label={says.search} value={wanted} onInput={({ currentTarget }) => setWanted(currentTarget.value)} />
        )}
        <p role="status">{found.length === 0 && (shelf.length > 0 ? says.noneFound : says.empty)}</p>
        {[...new Set(found.map(monthOf))].map((month) => (
          <section key={month}>
            <h3>{month}</h3>
            <ul>
              {found
                .filter((list) => monthOf(list) === month)
                .map((list) => (
                  <ShelfRow key={list.id} list={list} onMore={() => setChosenId(list.id)} />
                ))}
            </ul>
          </section>
        ))}
        <p className="quiet">
          {says.onlyHere} <a href={addressOf("settings", "backup")}>{texts.transfer.saveBackup}</a>
        </p>
      </div>
      {chosen && <ListActions list={chosen} onClose={() => setChosenId(undefined)} onDeleted={offer} />}
      <UndoNotice done={done} onClose={() => offer()} />
    </TeacherPage>
  );
}
