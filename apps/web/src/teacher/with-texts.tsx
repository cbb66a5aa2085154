import { type Catalogue, loadCatalogue, type Part } from "@wordgames/languages/catalogue";
import type { ComponentChildren } from "preact";
import { use } from "preact/compat";
import { useMemo } from "preact/hooks";
import { SentencesContext, useSentences } from "../hooks/use-sentences.ts";

type Parts = Partial<Pick<Catalogue, "teacher" | "pupil" | "results" | "worksheets">>;

const loaded = new Map<string, Promise<Parts>>();

function textsIn(lang: string, english: Parts): Promise<Parts> {
  const names = Object.keys(english) as Part[];
  const key = [lang, ...names].join();
  // A screen in English is better than none.
  const texts =
    loaded.get(key) ?? (lang === "en" ? Promise.resolve(english) : loadCatalogue(lang, names).catch(() => english));
  loaded.set(key, texts);
  return texts;
}

interface WithTextsProps {
  /** The parts that are wanted, in English. */
  readonly english: Parts;
  readonly children: ComponentChildren;
}

/** Adds more parts of the catalogue to the sentences, in the language of the messages. */
export function WithTexts({ english, children }: WithTextsProps): ComponentChildren {
  const sentences = useSentences();
  const parts = use(textsIn(sentences.lang, english));
  const value = useMemo(() => ({ ...sentences, ...parts }), [sentences, parts]);
  return <SentencesContext value={value}>{children}</SentencesContext>;
}
