import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";

/** Hands a result to a phone's share sheet, or copies it. Where neither is allowed, it shows the text. */
export function ShareButton({ text }: { readonly text: string }): ComponentChildren {
  const { texts, messages } = usePlaySentences();
  const [note, setNote] = useState<string>();

  async function share(): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    try {
      if (hasSheet) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setNote(texts.result.copied);
    } catch (error) {
      if ((error as Error).name !== "AbortError") setNote(texts.result.copyByHand);
    }
  }

  return (
    <>
      <button type="button" className="button" onClick={share}>
        {messages.series.actions.share}
      </button>
      {note && (
        <Dialog title={messages.sharing.title} onClose={() => setNote(undefined)}>
          <p className="lead">{note}</p>
          <pre className="card shared" translate={false}>
            {text}
          </pre>
        </Dialog>
      )}
    </>
  );
}
