// The page of one file, which plays the list that is written into it.
import { withMessages } from "@wordgames/core/messages";
import { texts as englishTexts, type TeacherTexts } from "@wordgames/languages/en/texts/teacher";
import { createRoot } from "react-dom/client";
import { Boundary } from "../../components/problem.tsx";
import { Shell } from "../../components/shell.tsx";
import { ENGLISH, type Sentences, SentencesContext } from "../../hooks/use-sentences.ts";
import { PupilScreen } from "../pupil/pupil-screen.tsx";
import { TeacherTextsContext } from "../use-texts.ts";
import "../../styles/all.css";

/** A page in another language has a script before this one, which defines it. */
declare const translation: (Sentences & { readonly teacherTexts: TeacherTexts }) | undefined;

const given = typeof translation === "undefined" ? { ...ENGLISH, teacherTexts: englishTexts } : translation;

createRoot(document.getElementById("app") as HTMLElement).render(
  <SentencesContext value={{ ...given, messages: withMessages(given.messages) }}>
    <TeacherTextsContext value={given.teacherTexts}>
      <Shell>
        <Boundary>
          <PupilScreen packed={document.getElementById("list")?.textContent ?? ""} />
        </Boundary>
      </Shell>
    </TeacherTextsContext>
  </SentencesContext>,
);
