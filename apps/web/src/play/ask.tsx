import type { HostedSeries, Snapshot } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Fault, Field, Form } from "../components/form.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useTakesKeys } from "../hooks/use-takes-keys.ts";

interface AskProps {
  readonly series: HostedSeries;
  readonly snapshot: Snapshot;
}

/** What a series asks before a game: a player's name, or the other player's secret. */
export function Ask({ series, snapshot: { phase, prompt, error, messages } }: AskProps): ComponentChildren {
  const { texts } = usePlaySentences();
  const input = useRef<HTMLInputElement>(null);
  useTakesKeys(input);
  const isSecret = phase === "secret";
  // Any other message is about how to type a line in a terminal.
  const [lead] = messages;
  return (
    <Form
      className="card stack"
      onSubmit={({ text = "", clue }) =>
        series.dispatch(isSecret ? { type: "secret", text, clue } : { type: "name", text })
      }
    >
      {lead?.tone === "info" && <p className="lead">{lead.text}</p>}
      {/* A password field would turn off dead keys, and have the browser offer to save the word. */}
      <Field ref={input} label={prompt} name="text" className={isSecret ? "masked" : undefined} />
      {isSecret && <Field label={texts.play.clueField} name="clue" />}
      <Fault>{error?.message}</Fault>
      <button type="submit" className="button primary">
        {texts.play.begin}
      </button>
    </Form>
  );
}
