import type { LoadPack } from "@wordgames/application";
import { texts as pupil } from "@wordgames/languages/en/texts/pupil";
import type { ComponentChildren } from "preact";
import type { Route } from "../../routes.ts";
import { loadPack } from "../../words/load-pack.ts";
import { WithTexts } from "../with-texts.tsx";
import { PupilScreen } from "./pupil-screen.tsx";

/** A teacher's list needs the bundled words only to recognise real and excluded words, and can be played without them. */
const loadLexicon: LoadPack = async (lang, needs) => {
  if (!needs.lexicon && !needs.excluded && !needs.dictionaries?.length) return undefined;
  // A definition may be a hint but never the question, so that a link is the same test as a file, which has none.
  const definitions = needs.definitions === "later" ? "later" : undefined;
  return loadPack(lang, { ...needs, definitions }).catch(() => undefined);
};

/** `#/list/PACKED`: a teacher's link. */
export default function LinkScreen({ subject }: Route): ComponentChildren {
  return (
    <WithTexts english={{ pupil }}>
      <PupilScreen packed={subject} loadPack={loadLexicon} />
    </WithTexts>
  );
}
