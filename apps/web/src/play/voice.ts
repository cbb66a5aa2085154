import { useSyncExternalStore } from "preact/compat";

function onVoices(listener: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", listener);
}

/** Only a voice on the device will do: any other would send the word to its maker's server. */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const base = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && base(voice.lang) === base(lang),
  );
  const exact = voices.find((voice) => voice.lang === lang);
  return exact ?? voices.find((voice) => voice.default) ?? voices[0];
}

export function say(word: string, lang: string): void {
  const voice = voiceFor(lang);
  if (voice === undefined) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.85 }));
}

/** A browser lists its voices a moment after it is first asked. */
export function useHasVoice(lang: string): boolean {
  return useSyncExternalStore(onVoices, () => voiceFor(lang) !== undefined);
}
