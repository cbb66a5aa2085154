import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { Fault } from "../../components/form.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useSettings } from "../../storage/settings.ts";
import { useTexts } from "../use-texts.ts";
import { whyNotRead } from "../why-not-read.ts";
import type { Choices, DraftProps } from "./draft.ts";
import { type ReadResult, readList } from "./read-list.ts";

export interface Reader {
  /** Reads, and hands the result to `take`. If that would undo her corrections, she is asked first. */
  read(
    file: Blob,
    name: string,
    choices: Choices,
    take: (result: ReadResult, bytes: Uint8Array) => void,
  ): Promise<void>;
  /** Draw it: it holds the question, and any word of progress or failure. */
  readonly status: ComponentChildren;
}

export function useReader({ draft }: DraftProps): Reader {
  const texts = useTexts();
  const sentences = useSentences();
  const { lang, messages } = sentences;
  const usualLang = useSettings().lang ?? lang;
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string; replace?: () => void }>({});
  const latestRead = useRef(0);
  const settle = (): void => setState({});

  const read: Reader["read"] = async (file, name, choices, take) => {
    const thisRead = ++latestRead.current;
    setState({ isBusy: true });
    try {
      const { MAX_BYTES } = await import("@wordgames/word-files");
      // One byte past the limit is enough to have a file refused.
      const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
      const result = await readList(bytes, name, choices, { usualLang, uiLang: lang, texts, messages });
      if (thisRead !== latestRead.current) return;
      const replace = (): void => {
        settle();
        take(result, bytes);
      };
      if (result.list && draft.isCorrected) setState({ replace });
      else replace();
    } catch (error) {
      setState({ failure: whyNotRead(error, name, sentences) });
    }
  };

  const status = (
    <>
      <p className="quiet" role="status">
        {state.isBusy && texts.notes.reading}
      </p>
      <Fault>{state.failure}</Fault>
      {state.replace && (
        <Dialog title={texts.notes.askReplace} onClose={settle}>
          <p>{texts.notes.replaceMeans}</p>
          <div className="buttons">
            <button type="button" className="button" onClick={settle}>
              {texts.notes.keep}
            </button>
            <button type="button" className="button primary" onClick={state.replace}>
              {texts.notes.replace}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
  return { read, status };
}
