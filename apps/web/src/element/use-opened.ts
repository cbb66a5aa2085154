import { baseLanguage } from "@wordgames/application/locale";
import type { OnFault } from "@wordgames/application/own-games";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type OpenGame, openGame } from "./open-game.ts";
import { badValue, planOf } from "./plan.ts";
import { type ElementSentences, elementSentences, LANGS, loadLanguage } from "./sentences.ts";
import type { WordGameOptions } from "./word-game.d.ts";

export interface Opening {
  readonly says: ElementSentences;
  /** Neither this nor `error` is there while the game is on its way. */
  readonly opened?: OpenGame;
  readonly error?: unknown;
}

async function open(
  element: EventTarget,
  options: WordGameOptions,
  showsResult: boolean,
  onFault: OnFault,
): Promise<Opening> {
  let says = elementSentences();
  try {
    const lang = baseLanguage(options.uiLang ?? options.lang);
    if (LANGS.includes(lang)) says = elementSentences(lang, await loadLanguage(lang));
    else if (options.uiLang) throw badValue(says, "uiLang", options.uiLang, LANGS.join(", "));
    return { says, opened: await openGame(element, planOf(options, says, onFault), says, showsResult) };
  } catch (error) {
    return { says, error };
  }
}

/** Opens the game of the first options that it is given, and opens it anew on request. */
export function useOpened(
  element: EventTarget,
  first: WordGameOptions,
): [Opening, openAgain: (showsResult: boolean) => void] {
  const [wish, setWish] = useState({ options: first, showsResult: true });
  const [opening, setOpening] = useState<Opening>(() => ({ says: elementSentences() }));
  useEffect(() => {
    let isWanted = true;
    const onFault: OnFault = (error) => isWanted && setOpening(({ says }) => ({ says, error }));
    void open(element, wish.options, wish.showsResult, onFault).then((next) => isWanted && setOpening(next));
    return () => {
      isWanted = false;
    };
  }, [element, wish]);
  const openAgain = useCallback((showsResult: boolean) => {
    setOpening(({ says }) => ({ says }));
    setWish(({ options }) => ({ options, showsResult }));
  }, []);
  return [opening, openAgain];
}
