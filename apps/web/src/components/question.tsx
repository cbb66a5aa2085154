import { Questions } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useSyncExternalStore } from "preact/compat";
import { useSentences } from "../hooks/use-sentences.ts";
import { Dialog } from "./dialog.tsx";

/** What the application has asked in this window. */
export const questions: Questions = new Questions();

/** The question that is waiting, over whatever screen is in view. */
export function QuestionDialog(): ComponentChildren {
  const { yes, no } = useSentences().application;
  const question = useSyncExternalStore(questions.subscribe, questions.current);
  if (question === undefined) return null;
  const { text, detail, usual, answer } = question;
  return (
    <Dialog key={text} title={text} className="question" onClose={() => answer(undefined)}>
      {detail && <p>{detail}</p>}
      <div className="buttons">
        {[usual, !usual].map((isYes) => (
          <button
            key={isYes}
            type="button"
            className={isYes === usual ? "button primary usual" : "button"}
            onClick={() => answer(isYes)}
          >
            {isYes ? yes : no}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
