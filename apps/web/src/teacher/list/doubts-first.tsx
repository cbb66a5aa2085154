import { openDoubts } from "@wordgames/application/classroom/shelf/doubts";
import { changeList, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import type { ComponentChildren } from "preact";
import { useBinder } from "../binder.tsx";
import { useTexts } from "../use-texts.ts";
import { DoubtsQuestion } from "./doubts-question.tsx";

interface DoubtsFirstProps {
  readonly list: ShelfList;
  /** Whatever is made from the list. */
  readonly children: ComponentChildren;
}

/** While a list has doubts, its first entries and the doubts stand in place of anything that is made from it. */
export function DoubtsFirst({ list, children }: DoubtsFirstProps): ComponentChildren {
  const [binder, { doubts: says }] = [useBinder(), useTexts()];
  if (openDoubts(list).length === 0) return children;

  function goOn(): void {
    void changeList(binder, list.id, { isAccepted: true });
    // The button goes, so the focus starts again from the top, as on a new screen.
    document.querySelector("h1")?.focus();
  }

  return (
    <section className="card stack narrow doubts open">
      <h2>{says.ask}</h2>
      <DoubtsQuestion list={list} onGoOn={goOn} />
    </section>
  );
}
