// The page of one file, which plays the list that is written into it.
import { type MessageOverrides, withMessages } from "@wordgames/core/messages";
import { createRoot } from "react-dom/client";
import { Boundary } from "../../components/problem.tsx";
import { Shell } from "../../components/shell.tsx";
import { type Sentences, SentencesContext } from "../../hooks/use-sentences.ts";
import { PupilScreen } from "../pupil/pupil-screen.tsx";
import "../../styles/page.css";

/** The script before this one defines it, in the page's language. */
declare const translation: Omit<Sentences, "messages"> & { readonly library?: MessageOverrides };

createRoot(document.getElementById("app") as HTMLElement).render(
  <SentencesContext value={{ ...translation, messages: withMessages(translation.library) }}>
    <Shell>
      <Boundary>
        <PupilScreen packed={document.getElementById("list")?.textContent ?? ""} />
      </Boundary>
    </Shell>
  </SentencesContext>,
);
