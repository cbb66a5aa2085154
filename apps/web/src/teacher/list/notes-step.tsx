import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fault } from "../../components/form.tsx";
import { OpenFile } from "../../components/open-file.tsx";
import { STEPS } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import type { DraftProps } from "./draft.ts";
import { keepSource } from "./source.ts";
import { useReader } from "./use-reader.tsx";

export function NotesStep({ draft, change }: DraftProps): ComponentChildren {
  const { notes: says, openFile } = useTexts();
  const { read, status } = useReader({ draft, change });
  const [fault, setFault] = useState<string>();

  function begin(file: Blob, name: string, listName: string): void {
    setFault(undefined);
    void read(file, name, {}, ({ reading, list }, bytes) => {
      // A fault that a choice can mend is shown on the next step, beside the choices.
      if (!list && reading.cures.length + reading.groups.length === 0) return setFault(reading.fault);
      keepSource(bytes);
      change({ reading, listName, ...(list && { ...list, isCorrected: false }) });
      location.hash = STEPS.words;
    });
  }

  const open = (file: File): void => begin(file, file.name, file.name.replace(/\.\w+$/, ""));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a file can also be opened with the button
    <div
      className="stack narrow"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        const [file] = event.dataTransfer?.files ?? [];
        if (file === undefined) return;
        event.preventDefault();
        open(file);
      }}
    >
      <hgroup>
        <h2>{says.heading}</h2>
        <p>{says.lead}</p>
      </hgroup>
      <label className="field">
        {says.field}
        <textarea
          rows={7}
          dir="auto"
          placeholder={says.example}
          value={draft.notes}
          onInput={({ currentTarget }) => change({ notes: currentTarget.value })}
        />
      </label>
      {status}
      <Fault>{fault}</Fault>
      <div className="buttons">
        <button
          type="button"
          className="button primary"
          disabled={draft.notes.trim() === ""}
          onClick={() => begin(new Blob([draft.notes]), says.name, "")}
        >
          {says.read}
        </button>
        <OpenFile label={openFile} onOpen={open} />
        <a className="button" href={STEPS.words}>
          {says.typeThem}
        </a>
      </div>
      <p className="quiet">
        {says.formats} {says.privacy}
      </p>
    </div>
  );
}
