import { languageName } from "@wordgames/application/locale";
import { SWITCHES } from "@wordgames/application/setup";
import { gameText } from "@wordgames/core";
import type { Assignment } from "@wordgames/core/classroom";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Emblem } from "../../components/emblem.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { printAddress, resultsAddress } from "../steps.tsx";
import { type Undoable, UndoNotice } from "../undo-notice.tsx";
import { useTexts } from "../use-texts.ts";
import type { ListProps } from "./use-list.ts";
import { Ways } from "./ways.tsx";

export function ShareStep({
  list,
  change,
  assignment,
}: ListProps & { readonly assignment: Assignment }): ComponentChildren {
  const { share: says, paper } = useTexts();
  const { messages, application } = useSentences();
  const [done, setDone] = useState<Undoable>();
  const gameTitle = gameText(assignment.game, { messages }).title;
  // The rules stay from one list to the next, so she is reminded of them.
  const rules = SWITCHES.filter((rule) => assignment[rule]);
  const chosen = [
    languageName(assignment.lang, application.locale),
    ...(assignment.directions ? [application.setup.directions[assignment.directions].summary] : []),
    ...rules.map((rule) => application.setup[rule].on.label),
  ];

  function setAsNewTest(): void {
    const { sitting } = list;
    change({ sitting: sitting + 1 });
    // After a second press, the undo still leads back to the test that pupils have.
    setDone({ text: says.newTestSet, undo: done?.undo ?? (() => change({ sitting })) });
  }

  return (
    <div className="stack" data-game={assignment.game}>
      <div className="intro">
        <Emblem game={assignment.game} />
        <hgroup>
          <h2 dir="auto">{assignment.listName ?? gameTitle}</h2>
          <p>{says.summary(gameTitle, assignment.words.length)}</p>
          <p>{chosen.join(" · ")}</p>
        </hgroup>
      </div>
      <Ways assignment={assignment} />
      <div className="onward">
        <p>{paper.means}</p>
        <a className="button" href={printAddress(list.id)}>
          {paper.print}
        </a>
      </div>
      <div className="onward">
        <p>{says.afterwards}</p>
        <a className="button" href={resultsAddress(assignment.handOut)}>
          {says.next}
        </a>
      </div>
      <div className="onward">
        <p>
          {says.sameLink} {says.changesStartMarks}
        </p>
        <button type="button" className="button" onClick={setAsNewTest}>
          {says.newTest}
        </button>
      </div>
      <UndoNotice done={done} onClose={() => setDone(undefined)} />
    </div>
  );
}
