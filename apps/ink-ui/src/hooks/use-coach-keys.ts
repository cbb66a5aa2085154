import type { Coach } from "@wordgames/application/coach";
import type { KeyHint } from "../components/key-hints.tsx";
import { moved } from "../input/cursor.ts";
import type { Reply } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import { useCoachMemory } from "./use-coach-memory.tsx";
import { useNavigation } from "./use-navigation.ts";
import { useRoom } from "./use-room.tsx";
import { useTheme } from "./use-theme.ts";

/** No guess, mark or pattern holds this sign. */
const NEW_PUZZLE_KEY = "+";

export const startsNewPuzzle = (key: Key): boolean => letterOf(key) === NEW_PUZZLE_KEY;
export const changesLanguage = ({ name }: Key): boolean => name === "left" || name === "right";

export interface CoachKeys {
  /** Which words the coach uses, to draw across from the title and to speak. */
  readonly words: { readonly shown: string; readonly spoken: string };
  readonly hints: readonly KeyHint[];
  /** Opens the coach on the language to the left or the right. The screen stays, and its puzzle with it. */
  readonly changeLanguage: (key: Key) => Reply;
}

/** What both of the coach's screens offer: another language, and a new puzzle once one is begun. */
export function useCoachKeys(coach: Coach, isBegun: boolean): CoachKeys {
  const { text, messages } = useTheme();
  const [{ go }, { isSmall }, memory] = [useNavigation(), useRoom(), useCoachMemory()];
  const { changeLanguage = "", newPuzzle = "" } = messages.coach;
  const { languages, wordsName, wordsInUse } = coach;
  return {
    words: { shown: isSmall ? wordsName : wordsInUse, spoken: wordsInUse },
    hints: [
      ...(isBegun ? [[NEW_PUZZLE_KEY, newPuzzle] as const] : []),
      ...(languages.length > 0 ? [[text.keys.leftRight, changeLanguage] as const] : []),
    ],
    changeLanguage(key) {
      const present = languages.findIndex(({ name }) => name === wordsName);
      const next = languages[moved(present, languages.length, key, "left", "right")];
      if (next === undefined) return undefined;
      memory.lang = next.lang;
      return go(
        async () => ({ screen: "coach", coach: { ...(await coach.inLanguage(next.lang)), notes: [] } }),
        "replace",
      );
    },
  };
}
