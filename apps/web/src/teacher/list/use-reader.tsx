import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Fault } from "../../components/form.tsx";
import { useSentences } from "../../hooks/use-sentences.ts";
import { useTexts } from "../use-texts.ts";
import { whyNotRead } from "../why-not-read.ts";
import type { ReadOptions } from "./read-list.ts";
import { useUsualLang } from "./use-list.ts";

/** It may give the reason why it failed. `isLatest` turns false once another job has begun. */
type Job = (options: ReadOptions, isLatest: () => boolean) => Promise<string | undefined>;

export interface Reader {
  /** Runs a job that reads the notes or the file of this name. */
  run(name: string, job: Job): Promise<void>;
  readonly isBusy: boolean;
  /** Draw it: it holds any word of progress or failure. */
  readonly status: ComponentChildren;
}

export function useReadOptions(): ReadOptions {
  const [texts, { lang, messages }, usualLang] = [useTexts(), useSentences(), useUsualLang()];
  return { usualLang, uiLang: lang, texts, messages };
}

export function useReader(): Reader {
  const [texts, sentences, options] = [useTexts(), useSentences(), useReadOptions()];
  const [{ isBusy = false, failure }, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  const latestJob = useRef(0);

  async function run(name: string, job: Job): Promise<void> {
    const thisJob = ++latestJob.current;
    const isLatest = (): boolean => thisJob === latestJob.current;
    setState({ isBusy: true });
    const failure = await job(options, isLatest).catch((error) => whyNotRead(error, name, sentences));
    if (isLatest()) setState({ failure });
  }

  const status = (
    <>
      <p className="quiet" role="status">
        {isBusy && texts.notes.reading}
      </p>
      <Fault>{failure}</Fault>
    </>
  );
  return { run, isBusy, status };
}
