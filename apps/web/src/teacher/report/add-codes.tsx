import { damagedCodes, dismissing, readIn } from "@wordgames/application/classroom/codes";
import type { HandedIn } from "@wordgames/core/classroom";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Fault } from "../../components/form.tsx";
import { OpenFile } from "../../components/open-file.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useBinder } from "../binder.tsx";
import { useResultsTexts, useTexts } from "../use-texts.ts";
import { whyNotRead } from "../why-not-read.ts";
import { useChange } from "./use-change.ts";

/** Several times a year's codes for 300 pupils. */
const MOST_BYTES = 20_000_000;

/** Reading many codes holds the page up, so the word that it has begun must be drawn first. */
const drawn = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function DamagedCodes(): ComponentChildren {
  const [binder, change, says] = [useBinder(), useChange(), useResultsTexts()];
  const { classroom } = useSentences().messages;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the entries are a new map at every change
  const damaged = useMemo(() => damagedCodes(binder), [binder.entries]);
  return damaged.map((code) => (
    <div key={code.start} className="bad-code onward">
      <p>
        <span className="warning">{classroom.badResult(code.fault, code.start, code.line)}</span>
        <samp dir="auto" translate={false}>
          {code.around.map((line) =>
            line.includes(code.start) ? (
              <b key={line}>
                {line}
                {"\n"}
              </b>
            ) : (
              `${line}\n`
            ),
          )}
        </samp>
      </p>
      <button type="button" className="chip" onClick={() => change(dismissing(code), says.dismissed)}>
        {says.dismiss}
      </button>
    </div>
  ));
}

/** The way in for result codes. The box is emptied once its codes are kept. */
export function AddCodes({ onAdded }: { readonly onAdded: (added: readonly HandedIn[]) => void }): ComponentChildren {
  const [binder, change, says, sentences] = [useBinder(), useChange(), useResultsTexts(), useSentences()];
  const [typed, setTyped] = useState("");
  const [status, setStatus] = useState<{ note?: string; fault?: string; withRemoved?: string }>({});

  /** Gives whether all that the text has is now kept. */
  async function add(text: string, evenRemoved = false): Promise<boolean> {
    if (text.length > MOST_BYTES) {
      setStatus({ fault: says.tooLarge });
      return false;
    }
    setStatus({ note: says.adding });
    await drawn();
    const { changes, added, alreadyThere, leftOut, damaged } = readIn(binder, text, { evenRemoved });
    const counts = [
      added.length > 0 && says.counted(added.length),
      alreadyThere > 0 && says.alreadyThere(alreadyThere),
      leftOut > 0 && says.leftOut(leftOut),
      damaged > 0 && says.unreadable(damaged),
    ];
    const note = counts.filter(Boolean).join(" ");
    const isChanged = Object.keys(changes).length > 0;
    const isKept = isChanged ? await change(changes, note) : note !== "" && (await binder.write({}));
    if (note === "") setStatus({ fault: says.noCodes });
    else if (leftOut > 0) setStatus({ note: isChanged ? says.leftOut(leftOut) : note, withRemoved: text });
    else setStatus({ note: isChanged ? undefined : note });
    onAdded(added);
    return isKept;
  }

  async function addTyped(): Promise<void> {
    // She may have pasted more in the meantime.
    if (await add(typed)) setTyped((now) => (now === typed ? "" : now));
  }

  async function open(file: File): Promise<void> {
    if (file.size > MOST_BYTES) return setStatus({ fault: says.tooLarge });
    try {
      const { textOfResults } = await import("@wordgames/word-files/internal");
      await add(textOfResults(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      setStatus({ fault: whyNotRead(error, file.name, sentences) });
    }
  }

  return (
    <section className="card stack codes">
      <label className="field">
        {says.field}
        <textarea
          rows={2}
          spellcheck={false}
          aria-describedby="any-text"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <div className="onward">
        <p id="any-text" className="quiet">
          {says.lead} {sentences.messages.classroom.noProof}
        </p>
        <div className="buttons">
          <button type="button" className="button primary" disabled={typed.trim() === ""} onClick={addTyped}>
            {says.add}
          </button>
          <OpenFile label={useTexts().openFile} onOpen={open} />
        </div>
      </div>
      <Fault>{status.fault}</Fault>
      <p role="status">{status.note}</p>
      {status.withRemoved && (
        <div className="chips">
          <button type="button" className="chip" onClick={() => add(status.withRemoved ?? "", true)}>
            {says.addAnyway}
          </button>
        </div>
      )}
      <DamagedCodes />
    </section>
  );
}
