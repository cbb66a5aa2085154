import { handOutOf } from "@wordgames/application/classroom/shelf/assignment";
import { changeList, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useBinder } from "../binder.tsx";
import { type ListStep, printAddress, SHELF, Steps, stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { DoubtsFirst } from "./doubts-first.tsx";
import { NotYet, TeacherPage, UnreadNotes, WhichList } from "./frame.tsx";
import { GameStep } from "./game-step.tsx";
import { SaveButton } from "./save-button.tsx";
import { ShareStep } from "./share-step.tsx";
import { type ListProps, useCheckedList } from "./use-list.ts";
import { WordsStep } from "./words-step.tsx";

interface ListScreenProps {
  readonly step: ListStep;
  readonly list: ShelfList;
  /** Whether she came by reopening a link or a file, and had the list already. */
  readonly wasKnown: boolean;
}

/** One step of one list. */
export function ListScreen({ step, list, wasKnown }: ListScreenProps): ComponentChildren {
  const [binder, texts, checked] = [useBinder(), useTexts(), useCheckedList(list)];
  const assignment = useMemo(() => handOutOf(list, checked), [list, checked]);
  const props: ListProps = { list, checked, change: (change) => void changeList(binder, list.id, change) };

  const first = (earlier: ListStep, why: string): ComponentChildren => (
    <NotYet why={why} next={texts.steps[earlier]} href={stepAddress(earlier, list.id)} />
  );

  function content(): ComponentChildren {
    if (step === "words") return <WordsStep {...props} />;
    if (checked.entries.length === 0) return first("words", texts.words.none);
    return <DoubtsFirst list={list}>{laterStep()}</DoubtsFirst>;
  }

  function laterStep(): ComponentChildren {
    if (step === "game") return <GameStep {...props} />;
    if (assignment.words.length === 0) return first("game", texts.game.noneSuits);
    return <ShareStep {...props} assignment={assignment} />;
  }

  return (
    <TeacherPage back={SHELF}>
      <Steps current={step} listId={list.id} handOut={assignment.handOut} />
      <WhichList list={list}>
        {step === "words" && checked.entries.length > 0 && <SaveButton list={list} className="chip" />}
        {step !== "share" && checked.entries.length > 0 && (
          <a className="chip" href={printAddress(list.id)}>
            {texts.paper.print}
          </a>
        )}
      </WhichList>
      <UnreadNotes />
      {wasKnown && <p className="notice">{texts.shelf.known}</p>}
      {content()}
      {step !== "share" && <p className="quiet">{texts.share.changesStartMarks}</p>}
    </TeacherPage>
  );
}
