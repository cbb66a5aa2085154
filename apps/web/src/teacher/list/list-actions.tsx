import { changeList, copyList, dayOf, deleteList, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import { listFileOf } from "@wordgames/application/list-file";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { download } from "../../components/download.ts";
import { Field, Form } from "../../components/form.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useBinder } from "../binder.tsx";
import { printAddress, stepAddress } from "../steps.tsx";
import type { Undoable } from "../undo-notice.tsx";
import { useTexts } from "../use-texts.ts";
import { useTitles, useUsualLang } from "./use-list.ts";

interface ListActionsProps {
  readonly list: ShelfList;
  readonly onClose: () => void;
  readonly onDeleted: (done: Undoable) => void;
}

/** All that can be done with a list on the shelf. */
export function ListActions({ list, onClose, onDeleted }: ListActionsProps): ComponentChildren {
  const { shelf: says, game, paper } = useTexts();
  const [binder, usualLang, title] = [useBinder(), useUsualLang(), useTitles()(list)];
  const { locale } = useSentences();
  const [name, setName] = useState<string>();

  function rename(): void {
    void changeList(binder, list.id, { listName: name?.trim() });
    onClose();
  }

  async function copy(): Promise<void> {
    onClose();
    location.hash = stepAddress("words", await copyList(binder, list, new Date()));
  }

  function save(): void {
    // When the file is opened again, its name becomes the list's, which pupils see.
    const fileName = list.listName.trim() || dayOf(list);
    const rows = list.rows.map(({ word, clue, sentence }) => ({ forms: [word], clue, sentence, group: "" }));
    download(`${fileName}.csv`, listFileOf(rows, list.lang ?? usualLang, locale), "text/csv");
    onClose();
  }

  async function remove(): Promise<void> {
    onClose();
    onDeleted({ text: says.deleted(title), undo: await deleteList(binder, list) });
  }

  const actions = [
    [says.rename, () => setName(list.listName)],
    [says.copy, copy],
    [says.save, save],
    [says.delete, remove],
  ] as const;
  return (
    <Dialog title={title} onClose={onClose}>
      {name === undefined ? (
        <>
          <a className="button" href={stepAddress("words", list.id)}>
            {says.edit}
          </a>
          <a className="button" href={printAddress(list.id)}>
            {paper.print}
          </a>
          {actions.map(([label, act]) => (
            <button key={label} type="button" className="button" onClick={act}>
              {label}
            </button>
          ))}
        </>
      ) : (
        <Form onSubmit={rename}>
          <Field
            label={game.listName}
            placeholder={game.listNameExample}
            maxLength={100}
            autoCapitalize="sentences"
            autoFocus
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
          <p className="quiet">{game.nameIsSeen}</p>
          <button type="submit" className="button primary">
            {says.rename}
          </button>
        </Form>
      )}
    </Dialog>
  );
}
