import { staysAccepted } from "@wordgames/application/classroom/shelf/doubts";
import { namesForGroup } from "@wordgames/application/classroom/shelf/groups";
import type { Choices, Reading } from "@wordgames/application/classroom/shelf/list";
import { keptSource } from "@wordgames/application/classroom/shelf/source";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { Fault } from "../../components/form.tsx";
import { useBinder } from "../binder.tsx";
import { Select } from "../controls.tsx";
import { useTexts } from "../use-texts.ts";
import { LanguageSelect } from "./language-select.tsx";
import { canSplit, readList } from "./read-list.ts";
import { Skipped } from "./skipped.tsx";
import { SplitButton } from "./split-button.tsx";
import type { ListProps } from "./use-list.ts";
import { useReader } from "./use-reader.tsx";

const COLUMNS = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter, at) => [String(at + 1), letter] as const);

interface ReadingChoicesProps {
  readonly reading: Reading;
  readonly onChoose: (choices: Choices) => void;
}

/** Only the choices that could change how this list is read. */
function ReadingChoices({
  reading: { choices, columns, groups, cures },
  onChoose,
}: ReadingChoicesProps): ComponentChildren {
  const { reading: says } = useTexts();
  const hasColumns = Boolean(columns ?? choices.wordColumn ?? choices.clueColumn) || cures.includes("columns");
  return (
    <>
      {hasColumns && (
        <div className="pair">
          {(["wordColumn", "clueColumn"] as const).map((name) => (
            <Select
              key={name}
              label={says[name]}
              value={choices[name]}
              none={says.automatic}
              options={COLUMNS}
              onChoose={(column) => onChoose({ [name]: column, ...(groups.length > 1 && { group: undefined }) })}
            />
          ))}
        </div>
      )}
      {groups.length > 1 && (
        <Select
          label={says.group}
          value={choices.group}
          none={says.everyGroup}
          options={groups.map((name) => [name, name])}
          onChoose={(group) => onChoose({ group })}
        />
      )}
      {(choices.phrases !== undefined || cures.includes("phrases")) && (
        <label className="tick">
          <input
            type="checkbox"
            checked={choices.phrases ?? false}
            onChange={({ currentTarget }) => onChoose({ phrases: currentTarget.checked })}
          />
          {says.phrases}
        </label>
      )}
    </>
  );
}

/** How the notes or the file were read, and the means to have them read another way. */
export function ReadingPanel({ list, checked, change }: ListProps): ComponentChildren {
  const { reading: says, notes } = useTexts();
  const [binder, reader] = [useBinder(), useReader()];
  const [replacement, setReplacement] = useState<Parameters<typeof change>[0]>();
  const { reading, sourceKey } = list;
  const bytes = useMemo(() => keptSource(binder, sourceKey), [binder, sourceKey]);

  function readAgain(choice: Choices): void {
    if (!reading || !bytes) return;
    const choices = { ...reading.choices, ...choice };
    void reader.run(reading.source, async (options, isLatest): Promise<undefined> => {
      const again = await readList(bytes, reading.source, choices, options);
      if (!isLatest()) return;
      // A reading of one group knows of no others.
      const groups = choices.group === undefined ? again.reading.groups : reading.groups;
      const changed = {
        reading: { ...again.reading, groups },
        ...(again.list && { ...again.list, isCorrected: false, isAccepted: staysAccepted(list, again.list.doubts) }),
        ...namesForGroup(list, reading.choices.group, choices.group),
      };
      if (again.list && list.isCorrected) setReplacement(changed);
      else change(changed);
    });
  }

  function settle(isReplaced: boolean): void {
    if (isReplaced && replacement) change(replacement);
    setReplacement(undefined);
  }

  function chooseLanguage(chosen: string | undefined): void {
    change({ lang: chosen, reading: reading && { ...reading, choices: { ...reading.choices, lang: chosen } } });
    // The language tells how to read an old encoding, which is not worth her corrections.
    if (!list.isCorrected || reading?.fault) readAgain({ lang: chosen });
  }

  return (
    <section className="card stack reading">
      {reading && (
        <div>
          <h2>{says.heading}</h2>
          <Fault>{reading.fault}</Fault>
          {!reading.fault && <p role="status">{says.found(reading.source, reading.words, reading.clues)}</p>}
          {reading.columns && <p>{says.columns(reading.columns.word, reading.columns.clue)}</p>}
          {[...new Set(reading.notes)].map((note) => (
            <p key={note} className="quiet">
              {note}
            </p>
          ))}
        </div>
      )}
      {reading &&
        (bytes ? <ReadingChoices reading={reading} onChoose={readAgain} /> : <p className="quiet">{says.openAgain}</p>)}
      {reading && bytes && canSplit(reading) && (
        <SplitButton list={list} reading={reading} bytes={bytes} reader={reader} />
      )}
      <div>
        <LanguageSelect value={checked.lang} onChoose={chooseLanguage} />
        <p className="quiet">{says.languageMeans}</p>
      </div>
      {reading && reading.skippedCount > 0 && <Skipped list={list} reading={reading} bytes={bytes} />}
      {reader.status}
      {replacement && (
        <Dialog title={notes.askReplace} onClose={() => settle(false)}>
          <p>{notes.replaceMeans}</p>
          <div className="buttons">
            <button type="button" className="button" onClick={() => settle(false)}>
              {notes.keep}
            </button>
            <button type="button" className="button primary" onClick={() => settle(true)}>
              {notes.replace}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
