import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Fault } from "../../components/form.tsx";
import { Select } from "../controls.tsx";
import { useTexts } from "../use-texts.ts";
import { type Choices, type DraftProps, type Reading, withRow } from "./draft.ts";
import { LanguageSelect } from "./language-select.tsx";
import { keptSource } from "./source.ts";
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
              onChoose={(column) => onChoose({ [name]: column, group: undefined })}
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

function Skipped({ draft, change, reading }: DraftProps & { readonly reading: Reading }): ComponentChildren {
  const { reading: says } = useTexts();
  const { skipped, skippedCount } = reading;
  const add = (entry: Reading["skipped"][number]): void =>
    change({
      rows: withRow(draft.rows, entry.text),
      isCorrected: true,
      reading: { ...reading, skipped: skipped.filter((other) => other !== entry), skippedCount: skippedCount - 1 },
    });
  return (
    <details className="skipped" open={skippedCount <= 5}>
      <summary>{says.skipped(skippedCount)}</summary>
      <ul>
        {skipped.map((entry, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one line may hold the same entry twice
          <li key={at}>
            <p>
              <bdi translate={false}>{entry.text}</bdi>{" "}
              <span className="quiet">{says.skippedBecause(entry.line, entry.reason)}</span>
            </p>
            <button type="button" className="chip" aria-label={says.addNamed(entry.text)} onClick={() => add(entry)}>
              {says.add}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** How the notes or the file were read, and the means to have them read another way. */
export function ReadingPanel({ draft, change, lang }: DraftProps & { readonly lang: string }): ComponentChildren {
  const { reading: says } = useTexts();
  const { read, status } = useReader({ draft, change });
  const { reading } = draft;
  // biome-ignore lint/correctness/useExhaustiveDependencies: another tab may read another file
  const bytes = useMemo(keptSource, [reading]);

  function readAgain(choice: Choices): void {
    if (!reading || !bytes) return;
    const choices = { ...reading.choices, ...choice };
    void read(new Blob([bytes as BlobPart]), reading.source, choices, (again) => {
      // A reading of one group knows of no others.
      const groups = choices.group === undefined ? again.reading.groups : reading.groups;
      change({
        reading: { ...again.reading, groups },
        ...(again.list && { ...again.list, isCorrected: false }),
        ...(choice.group && { listName: choice.group }),
      });
    });
  }

  function chooseLanguage(chosen: string | undefined): void {
    change({ lang: chosen, reading: reading && { ...reading, choices: { ...reading.choices, lang: chosen } } });
    // The language tells how to read an old encoding, which is not worth her corrections.
    if (!draft.isCorrected || reading?.fault) readAgain({ lang: chosen });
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
      <div>
        <LanguageSelect value={lang} onChoose={chooseLanguage} />
        <p className="quiet">{says.languageMeans}</p>
      </div>
      {reading && reading.skippedCount > 0 && <Skipped draft={draft} change={change} reading={reading} />}
      {status}
    </section>
  );
}
