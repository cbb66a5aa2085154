import { PlayerError, pastedPuzzle, requirePuzzle } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fault, Field, Form } from "../components/form.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf, type Route } from "../routes.ts";
import { packOf } from "../words/load-pack.ts";
import { AfterPuzzle, PackPlay } from "./game.tsx";

/** For a code from the terminal, which is not a link. */
function EnterCode(): ComponentChildren {
  const { texts, messages } = useSentences();
  const [fault, setFault] = useState<string>();
  function open(text: string): void {
    try {
      const code = pastedPuzzle({ messages }, text)?.puzzle;
      if (code) location.hash = addressOf("puzzle", code);
      else setFault(messages.sharing.notACode);
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
      setFault(error.message);
    }
  }
  return (
    <Screen title={texts.menu.code.label} layout="page centred">
      <Form className="card stack" onSubmit={({ code = "" }) => open(code)}>
        <Field label={texts.menu.code.summary} name="code" autoFocus />
        <Fault>{fault}</Fault>
        <button type="submit" className="button primary">
          {texts.menu.play}
        </button>
      </Form>
    </Screen>
  );
}

/** `#/puzzle/CODE`: a friend's game. */
export default function PuzzleScreen({ subject: code }: Route): ComponentChildren {
  const { messages } = useSentences();
  if (code === "") return <EnterCode />;
  const puzzle = requirePuzzle({ messages }, code);
  return (
    <PackPlay
      request={{ game: puzzle.game, puzzle: code }}
      place={addressOf("puzzle", code)}
      renderNext={({ next }) => (
        <AfterPuzzle next={next} game={puzzle.game} lang={packOf(puzzle.setup.lang)?.lang} hard={puzzle.setup.hard} />
      )}
    />
  );
}
