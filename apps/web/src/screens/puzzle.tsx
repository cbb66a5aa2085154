import { parsePuzzleCode } from "@wordgames/core/sharing";
import { type ReactNode, useMemo } from "react";
import { Problem } from "../components/problem.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf, type Route } from "../routes.ts";
import { packOf } from "../words/load-pack.ts";
import { PackPlay, PlayAnother } from "./game.tsx";

/** `#/puzzle/CODE`: a friend's game. */
export default function PuzzleScreen({ subject: code }: Route): ReactNode {
  const { messages } = useSentences();
  const request = useMemo(() => {
    const puzzle = parsePuzzleCode(code);
    return puzzle && { game: puzzle.game, lang: puzzle.setup.lang ?? "en", puzzle };
  }, [code]);
  if (request === undefined) return <Problem>{messages.sharing.notACode}</Problem>;
  return (
    <PackPlay
      request={request}
      address={addressOf("puzzle", code)}
      renderNext={() => <PlayAnother game={request.game} lang={packOf(request.lang)?.lang} />}
    />
  );
}
