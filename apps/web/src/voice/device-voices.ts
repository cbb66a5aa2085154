// The voices that this browser has, and the player's choice among them.
import { baseLanguage } from "@wordgames/application/locale";
import { rankVoices } from "@wordgames/application/voices";
import type { Host } from "../play/host.ts";
import { jsonIn } from "../storage/changes.ts";

/** A browser lists its voices a moment after it is first asked, and one that has none may never say so. */
const LISTING_MS = 1000;

const listeners = new Set<() => void>();
const failed = new Set<string>();
let listing: "under way" | "over" | undefined;

/** Neither part is enough alone: Safari has an Eddy for each region. */
export const idOf = ({ name, lang }: SpeechSynthesisVoice): string => `${name} ${lang}`;

function changed(): void {
  listing = "over";
  for (const listener of listeners) listener();
}

function listed(): SpeechSynthesisVoice[] {
  if (listing === undefined && globalThis.speechSynthesis) {
    listing = "under way";
    setTimeout(changed, LISTING_MS);
    // Before Safari 16 this has no events.
    speechSynthesis.addEventListener?.("voiceschanged", changed);
  }
  return globalThis.speechSynthesis?.getVoices() ?? [];
}

export function onVoices(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Best first. Only a voice on the device will do: any other would send the word to its maker's server. */
export function voicesFor(lang: string): SpeechSynthesisVoice[] {
  const usable = listed().filter((voice) => voice.localService && !failed.has(idOf(voice)));
  const ranked = rankVoices(usable, lang, navigator.languages);
  // iOS lists some voices twice.
  const ids = ranked.map(idOf);
  return ranked.filter((voice, at) => ids.indexOf(idOf(voice)) === at);
}

/** True while the list is awaited, or a dictation would flash its clue on the way in. */
export function hasVoice(lang: string): boolean {
  return voicesFor(lang).length > 0 || (listing === "under way" && listed().length === 0);
}

/** Leaves a voice out for the rest of the visit. Android lists voices that are not installed. */
export function dropVoice(voice: SpeechSynthesisVoice): void {
  failed.add(idOf(voice));
  changed();
}

const choicesIn = (kept: Host["voices"]): Record<string, unknown> => ({ ...(jsonIn(kept.get()) as object) });

/** The player's choice if the device still has it, and otherwise the best. */
export function chosenAmong(
  voices: readonly SpeechSynthesisVoice[],
  lang: string,
  kept: Host["voices"],
): SpeechSynthesisVoice | undefined {
  const id = choicesIn(kept)[baseLanguage(lang)];
  return voices.find((voice) => idOf(voice) === id) ?? voices[0];
}

export function chooseVoice(id: string, lang: string, kept: Host["voices"]): void {
  kept.set(JSON.stringify({ ...choicesIn(kept), [baseLanguage(lang)]: id }));
  changed();
}
