import { blankList } from "@wordgames/application/classroom/shelf/shelf";
import type { ComponentChildren } from "preact";
import { lazy } from "preact/compat";
import { useEffect, useState } from "preact/hooks";
import type { Route } from "../../routes.ts";
import { useBinder } from "../binder.tsx";
import { type ListStep, listStepNamed, NEW_LIST, SHELF, Steps, stepAddress } from "../steps.tsx";
import { useTexts } from "../use-texts.ts";
import { NotYet, TeacherPage } from "./frame.tsx";
import { ListScreen } from "./list-screen.tsx";
import { NotesStep } from "./notes-step.tsx";
import { ShelfScreen } from "./shelf-screen.tsx";
import { useShelf, useUsualLang } from "./use-list.ts";

const PrintScreen = lazy(() => import("../print/print-screen.tsx"));

/** An address that names no list gives way to one that does, so that the tab stays with that list. */
function ToNewestList({ step }: { readonly step: ListStep }): ComponentChildren {
  const [binder, lang, texts, newest] = [useBinder(), useUsualLang(), useTexts(), useShelf()[0]?.id];
  useEffect(() => {
    if (newest !== undefined) location.replace(stepAddress(step, newest));
    else if (step === "words") void blankList(binder, lang, new Date());
  }, [binder, lang, step, newest]);
  if (newest !== undefined || step === "words") return null;
  return (
    <TeacherPage>
      <Steps current={step} />
      <NotYet why={texts.words.none} next={texts.steps.notes} href={NEW_LIST} />
    </TeacherPage>
  );
}

/** A teacher who comes with no lists goes straight to the notes. One who deletes her last stays, to be able to undo it. */
function ShelfOrNotes(): ComponentChildren {
  const [isFirstTime] = useState(useShelf().length === 0);
  useEffect(() => {
    if (isFirstTime) location.replace(NEW_LIST);
  }, [isFirstTime]);
  return !isFirstTime && <ShelfScreen />;
}

/** `#/teacher` is the shelf, and `#/teacher/STEP?list=ID` a step from her notes to what she hands out or prints. */
export function TeacherScreen({ subject, query }: Route): ComponentChildren {
  const [shelf, { shelf: says }] = [useShelf(), useTexts()];
  const [step, id] = [listStepNamed(subject), query.get("list")];
  if (subject === "notes") {
    return (
      <TeacherPage back={shelf.length > 0 ? SHELF : undefined}>
        <Steps current="notes" />
        <NotesStep />
      </TeacherPage>
    );
  }
  if (step === undefined && (subject !== "print" || id === null)) return <ShelfOrNotes />;
  if (step !== undefined && id === null) return <ToNewestList step={step} />;
  const list = shelf.find((each) => each.id === id);
  if (list && step) return <ListScreen step={step} list={list} wasKnown={query.has("known")} />;
  if (list) return <PrintScreen list={list} />;
  return (
    <TeacherPage back={SHELF}>
      <NotYet why={says.missing} next={says.heading} href={SHELF} />
    </TeacherPage>
  );
}
