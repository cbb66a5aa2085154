import { parsePuzzleCode } from "@wordgames/core/sharing";
import { type ReactNode, useMemo, useState } from "react";
import { Fault, Field, Form } from "../components/form.tsx";
import { Problem } from "../components/problem.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf, type Route } from "../routes.ts";
import { packOf } from "../words/load-pack.ts";
import { PackPlay, PlayAnother } from "./game.tsx";

/** For a code from the terminal, which is not a link. */
function EnterCode(): ReactNode {
  const { texts, messages } = useSentences();
  const [fault, setFault] = useState<string>();
  function open(text: string): void {
    // A whole shared result ends with its code.
    const code = [text, text.trim().split(/[\s/]/).at(-1) ?? ""].find((each) => parsePuzzleCode(each));
    if (code) location.hash = addressOf("puzzle", code.replace(/\s/g, ""));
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
export default function PuzzleScreen({ subject: code }: Route): ReactNode {
  const { messages } = useSentences();
  const request = useMemo(() => {
    const puzzle = parsePuzzleCode(code);
    return puzzle && { game: puzzle.game, lang: puzzle.setup.lang ?? "en", puzzle };
  }, [code]);
  if (code === "") return <EnterCode />;
  if (request === undefined) return <Problem>{messages.sharing.notACode}</Problem>;
  return (
    <PackPlay
      request={request}
      address={addressOf("puzzle", code)}
      renderNext={() => <PlayAnother game={request.game} lang={packOf(request.lang)?.lang} />}
    />
  );
}
