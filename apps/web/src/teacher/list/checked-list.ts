import type { WordEntry } from "@wordgames/core";
import { checkWord, languageFor } from "@wordgames/core/words";
import { useMemo } from "preact/hooks";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useSettings } from "../../storage/settings.ts";
import { useTexts } from "../use-texts.ts";
import type { Draft } from "./draft.ts";

/** A draft's rows, as far as they can be played. */
export interface CheckedList {
  readonly lang: string;
  readonly entries: readonly WordEntry[];
  /** Why a row is left out, by its id. An empty row is no fault. */
  readonly faults: ReadonlyMap<number, string>;
}

export function useCheckedList({ rows, lang: chosen }: Draft): CheckedList {
  const { lang: uiLang, messages } = useSentences();
  const { repeated } = useTexts().words;
  const settings = useSettings();
  const lang = chosen ?? settings.lang ?? uiLang;
  return useMemo(() => {
    const [entries, faults, language] = [new Map<string, WordEntry>(), new Map<number, string>(), languageFor(lang)];
    for (const { id, word, clue } of rows.filter((row) => (row.word + row.clue).trim() !== "")) {
      const check = checkWord(word, language, messages.words);
      if (!check.ok) faults.set(id, check.reason);
      else if (entries.has(check.word)) faults.set(id, repeated);
      else entries.set(check.word, { word, clue: clue.trim() });
    }
    return { lang, entries: [...entries.values()], faults };
  }, [rows, lang, messages, repeated]);
}
