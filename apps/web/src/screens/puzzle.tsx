import { pastedPuzzle } from "@wordgames/application";
import { parsePuzzleCode } from "@wordgames/core/sharing";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fault, Field, Form } from "../components/form.tsx";
import { Problem } from "../components/problem.tsx";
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
    const code = pastedPuzzle(text)?.puzzle;
    if (code) location.hash = addressOf("puzzle", code);
    else setFault(messages.sharing.notACode);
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
  const puzzle = parsePuzzleCode(code);
  if (code === "") return <EnterCode />;
  if (puzzle === undefined) return <Problem>{messages.sharing.notACode}</Problem>;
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
