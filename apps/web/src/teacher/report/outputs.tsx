// What a report can be turned into: paper, a page, a spreadsheet or a new list.
import { hardestList } from "@wordgames/application/classroom/binder-year";
import { addList } from "@wordgames/application/classroom/shelf/shelf";
import { formatDay } from "@wordgames/application/locale";
import type { Wording } from "@wordgames/application/results/sheets";
import type { YearList } from "@wordgames/application/results/year";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { download } from "../../components/download.ts";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useToday } from "../../hooks/use-today.ts";
import { useBinder } from "../binder.tsx";
import { usePrinted } from "../printed.ts";
import { stepAddress } from "../steps.tsx";
import { useResultsTexts } from "../use-texts.ts";

export function useWording(): Wording {
  const [{ messages, locale }, results] = [useSentences(), useResultsTexts()];
  return useMemo(() => ({ messages, locale, results }), [messages, locale, results]);
}

function HardestWords({ lists }: { readonly lists: readonly YearList[] }): ComponentChildren {
  const [binder, says, { locale }, today] = [useBinder(), useResultsTexts(), useSentences(), useToday()];
  const [isNoneHard, setNoneHard] = useState(false);

  async function make(): Promise<void> {
    const list = hardestList(binder, lists, today);
    if (list.rows.length === 0) return setNoneHard(true);
    const listName = says.hardestName(formatDay(today, locale, "inYear"));
    location.hash = stepAddress("words", await addList(binder, { ...list, listName }, new Date()));
  }

  return (
    <>
      <button type="button" className="button" onClick={make}>
        {says.hardest}
      </button>
      {isNoneHard && <p role="alert">{says.noneHard}</p>}
    </>
  );
}

interface OutputsProps {
  /** What the files are called. */
  readonly name: string;
  readonly page: string;
  readonly csv?: () => string;
  /** The lists whose hardest words can become a new one. */
  readonly lists?: readonly YearList[];
}

export function Outputs({ name, page, csv, lists }: OutputsProps): ComponentChildren {
  const says = useResultsTexts();
  usePrinted(page);
  return (
    <div className="buttons outputs">
      <button type="button" className="button primary" onClick={() => print()}>
        {says.print}
      </button>
      <button type="button" className="button" onClick={() => download(`${name}.html`, page, "text/html")}>
        {says.savePage}
      </button>
      {csv && (
        <button type="button" className="button" onClick={() => download(`${name}.csv`, csv(), "text/csv")}>
          {says.saveCsv}
        </button>
      )}
      {lists && <HardestWords lists={lists} />}
    </div>
  );
}
