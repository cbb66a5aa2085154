import { fileRowsOf } from "@wordgames/application/classroom/shelf/groups";
import { dayOf, type ShelfList } from "@wordgames/application/classroom/shelf/shelf";
import { listFileOf } from "@wordgames/application/list-file";
import type { ComponentChildren } from "preact";
import { download } from "../../components/download.ts";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useTexts } from "../use-texts.ts";
import { useUsualLang } from "./use-list.ts";

interface SaveButtonProps {
  readonly list: ShelfList;
  readonly className: "button" | "chip";
  readonly onSave?: () => void;
}

/** Saves the list as it now is, in the form that always reads back the same. */
export function SaveButton({ list, className, onSave }: SaveButtonProps): ComponentChildren {
  const [{ shelf: says }, { locale }, usualLang] = [useTexts(), useSentences(), useUsualLang()];

  function save(): void {
    // When the file is opened again, its name becomes the list's, which pupils see.
    const fileName = list.listName.trim() || dayOf(list);
    download(`${fileName}.csv`, listFileOf(fileRowsOf(list.rows), list.lang ?? usualLang, locale), "text/csv");
    onSave?.();
  }

  return (
    <button type="button" className={className} onClick={save}>
      {says.save}
    </button>
  );
}
