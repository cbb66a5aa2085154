import type { HostedSeries } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useHost } from "../play/host.ts";
import { keepFocus } from "../play/keyboard.tsx";
import { chooseVoice, chosenAmong, dropVoice, hasVoice, idOf, onVoices, voicesFor } from "./device-voices.ts";
import { hasHadGesture } from "./unlock.ts";

const RATES = { usual: 0.85, slow: 0.5 } as const;

interface ListenProps {
  readonly series: HostedSeries;
  readonly lang: string;
  readonly isDictation?: boolean;
}

/** Says the word in play for as long as it is rendered, with buttons to hear it again and a choice of voice. */
export function Listen({ series, lang, isDictation }: ListenProps): ComponentChildren {
  const { play: says } = usePlaySentences().texts;
  const { keys, voices: choices } = useHost();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isSilenced, setSilenced] = useState(() => !hasHadGesture() || !keys.isInUse());
  const hasSpoken = useRef(false);
  const voices = voicesFor(lang);
  const voice = chosenAmong(voices, lang, choices);
  const id = voice && idOf(voice);
  const canSpeak = hasVoice(lang);

  function say(rate: number): void {
    if (voice === undefined) return;
    speechSynthesis.cancel();
    hasSpoken.current = true;
    const onstart = (): void => setSilenced(false);
    const onerror = ({ error }: SpeechSynthesisErrorEvent): void => {
      if (error === "not-allowed") setSilenced(true);
      else if (error !== "canceled" && error !== "interrupted") dropVoice(voice);
    };
    // A browser pauses between utterances. Android goes by `lang` and not by the voice.
    const settings = { voice, lang: voice.lang.replaceAll("_", "-"), rate, onstart, onerror };
    for (const part of series.getSpeech() ?? []) {
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(part), settings));
    }
  }

  useLayoutEffect(() => onVoices(redraw), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: whether a dictation has its clue changes with `canSpeak`
  useLayoutEffect(() => void (isDictation && series.refresh()), [series, isDictation, canSpeak]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the word is said once in each voice
  useLayoutEffect(() => {
    if (id === undefined) return;
    if (keys.isInUse()) say(RATES.usual);
    // The page has one voice, and something else on it may be speaking.
    const hush = (): unknown => hasSpoken.current && speechSynthesis.cancel();
    // Chrome would go on speaking over the next page.
    addEventListener("pagehide", hush);
    return () => {
      removeEventListener("pagehide", hush);
      hush();
    };
  }, [series, id]);

  if (voice === undefined) return isDictation && !canSpeak && <p className="quiet">{says.noVoice}</p>;
  return (
    <div className="listen">
      <button
        type="button"
        className={isSilenced ? "button primary" : "chip"}
        onMouseDown={keepFocus}
        onClick={() => say(RATES.usual)}
      >
        {says.hear}
      </button>
      <button type="button" className="chip" onMouseDown={keepFocus} onClick={() => say(RATES.slow)}>
        {says.slower}
      </button>
      {voices.length > 1 && (
        <label>
          {says.voice}{" "}
          <select
            className="chip"
            value={id}
            translate={false}
            onChange={({ currentTarget }) => chooseVoice(currentTarget.value, lang, choices)}
          >
            {voices.map(idOf).map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
