import type { Series, SeriesSnapshot } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { Fault, Field, Form } from "../components/form.tsx";
import { useSentences } from "../hooks/use-sentences.ts";

interface AskProps {
  readonly series: Series<string>;
  readonly snapshot: SeriesSnapshot<string>;
}

/** What a series asks before a game: the player's name, or the other player's secret. */
export function Ask({ series, snapshot: { phase, prompt, error } }: AskProps): ComponentChildren {
  const { texts, messages } = useSentences();
  const isSecret = phase === "secret";
  return (
    <Form
      className="card stack"
      onSubmit={({ text = "", clue }) =>
        series.dispatch(isSecret ? { type: "secret", text, clue } : { type: "name", text })
      }
    >
      {isSecret && <p className="lead">{messages.series.twoPlayers}</p>}
      {/* A password field would turn off dead keys, and have the browser offer to save the word. */}
      <Field label={prompt} name="text" className={isSecret ? "masked" : undefined} autoFocus />
      {isSecret && <Field label={texts.play.clueField} name="clue" />}
      <Fault>{error?.message}</Fault>
      <button type="submit" className="button primary">
        {texts.play.begin}
      </button>
    </Form>
  );
}
