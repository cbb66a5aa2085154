import { changeList, copyList, deleteList, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { Field, Form } from "../../components/form.tsx";
import { useBinder } from "../binder.tsx";
import { printAddress, stepAddress } from "../steps.tsx";
import type { Undoable } from "../undo-notice.tsx";
import { useTexts } from "../use-texts.ts";
import { SaveButton } from "./save-button.tsx";
import { useTitles } from "./use-list.ts";

interface ListActionsProps {
  readonly list: ShelfList;
  readonly onClose: () => void;
  readonly onDeleted: (done: Undoable) => void;
}

/** All that can be done with a list on the shelf. */
export function ListActions({ list, onClose, onDeleted }: ListActionsProps): ComponentChildren {
  const { shelf: says, game, paper } = useTexts();
  const [binder, title] = [useBinder(), useTitles()(list)];
  const [name, setName] = useState<string>();

  function rename(): void {
    void changeList(binder, list.id, { listName: name?.trim() });
    onClose();
  }

  async function copy(): Promise<void> {
    onClose();
    location.hash = stepAddress("words", await copyList(binder, list, new Date()));
  }

  async function remove(): Promise<void> {
    onClose();
    onDeleted({ text: says.deleted(title), undo: await deleteList(binder, list) });
  }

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
          <button type="button" className="button" onClick={() => setName(list.listName)}>
            {says.rename}
          </button>
          <button type="button" className="button" onClick={copy}>
            {says.copy}
          </button>
          <SaveButton list={list} className="button" onSave={onClose} />
          <button type="button" className="button" onClick={remove}>
            {says.delete}
          </button>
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
