import type { HostedSeries } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { Fault, Field, Form } from "../components/form.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";

interface QuestionProps {
  readonly series: HostedSeries;
  readonly onClose: () => void;
}

export function Solve({ series, onClose }: QuestionProps): ComponentChildren {
  const { texts } = usePlaySentences();
  const [fault, setFault] = useState<string>();
  function solve(text: string): void {
    const { error } = series.dispatch({ type: "solve", text });
    if (error) setFault(error.message);
    else onClose();
  }
  return (
    <Dialog title={texts.play.solve} onClose={onClose}>
      <Form onSubmit={({ word = "" }) => solve(word)}>
        <p className="secret so-far" aria-hidden="true" dir="auto" translate={false}>
          {series.getSnapshot().round?.view.cells.map((cell) => cell ?? "_")}
        </p>
        <Field label={texts.play.wholeWord} name="word" />
        <Fault>{fault}</Fault>
        <button type="submit" className="button primary">
          {texts.play.enter}
        </button>
      </Form>
    </Dialog>
  );
}

/** One slip of a thumb must not lose the day's puzzle. */
export function GiveUp({ series, onClose }: QuestionProps): ComponentChildren {
  const { texts, messages } = usePlaySentences();
  return (
    <Dialog title={texts.play.askGiveUp} onClose={onClose}>
      <p>{squareBoardOf(series.getSnapshot().round) ? texts.grids.giveUpMeans : texts.play.giveUpMeans}</p>
      <div className="buttons">
        <button type="button" className="button primary" onClick={onClose}>
          {texts.play.playOn}
        </button>
        <button type="button" className="button" onClick={() => series.dispatch({ type: "give-up" })}>
          {messages.series.actions["give-up"]}
        </button>
      </div>
    </Dialog>
  );
}
