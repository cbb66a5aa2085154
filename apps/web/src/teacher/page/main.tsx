// The page of one file, which plays the list that is written into it.
import { type MessageOverrides, withMessages } from "@wordgames/core/messages";
import { Boundary } from "../../components/problem.tsx";
import { Shell } from "../../components/shell.tsx";
import { type Sentences, SentencesContext } from "../../hooks/use-sentences.ts";
import { start } from "../../start.tsx";
import { PupilScreen } from "../pupil/pupil-screen.tsx";

/** The script before this one defines it, in the page's language. */
declare const translation: Omit<Sentences, "lang" | "messages"> & { readonly library?: MessageOverrides };

const { lang } = document.getElementById("app") as HTMLElement;

void start(
  <SentencesContext value={{ ...translation, lang, messages: withMessages(translation.library) }}>
    <Shell>
      <Boundary>
        <PupilScreen packed={document.getElementById("list")?.textContent ?? ""} />
      </Boundary>
    </Shell>
  </SentencesContext>,
);
