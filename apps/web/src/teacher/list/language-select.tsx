import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useSentences } from "../../hooks/use-sentences.ts";
import { Select } from "../controls.tsx";
import { useTexts } from "../use-texts.ts";

/** Those most taught. A file may name any other. */
const TAGS =
  `af ar bg bn ca cs cy da de el en es et eu fa fi fr ga gd gl he hi hr hu id is it ja ko la lt lv mi ms nb nl
  pa pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh`.split(/\s+/);

interface LanguageSelectProps {
  readonly value: string;
  readonly onChoose: (lang: string | undefined) => void;
}

export function LanguageSelect({ value, onChoose }: LanguageSelectProps): ComponentChildren {
  const { lang } = useSentences();
  const options = useMemo(() => {
    const names = new Intl.DisplayNames(lang, { type: "language" });
    const named = Array.from(
      new Set([...TAGS, value]),
      (tag) => [tag, names.of(new Intl.Locale(tag).baseName) ?? tag] as const,
    );
    return named.sort(([, a], [, b]) => a.localeCompare(b, lang));
  }, [lang, value]);
  return <Select label={useTexts().reading.language} value={value} options={options} onChoose={onChoose} />;
}
