import type { SetupQuestion } from "@wordgames/core/menu";
import { type GameEntry, menuQuestions, type PlayRequest, type PreparedSeries } from "@wordgames/node";
import { type ReactElement, useMemo, useState } from "react";
import { FormScreen } from "../components/form-screen.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { toGame } from "../routes.ts";

type Answers = Readonly<Partial<Record<SetupQuestion["id"], number>>>;

/** Each answer may take away a later question, so they are asked again in order. */
function ask(first: PlayRequest, answers: Answers): { questions: SetupQuestion[]; request: PlayRequest } {
  const questions: SetupQuestion[] = [];
  let request = first;
  for (;;) {
    const question = menuQuestions(request)[questions.length];
    if (question === undefined) return { questions, request };
    questions.push(question);
    request = { ...request, ...question.choices[answers[question.id] ?? 0]?.change };
  }
}

/** The choices before a game: its mode, theme and level. */
export function SetupScreen({ entry }: { readonly entry: GameEntry }): ReactElement {
  const { does } = useTheme().text;
  const { go } = useNavigation();
  const [answers, setAnswers] = useState<Answers>({});
  const { questions, request } = useMemo(() => ask(entry.request, answers), [entry, answers]);
  const rows = questions.map(({ id, label, choices }) => ({
    label,
    summary: choices[answers[id] ?? 0]?.summary ?? "",
    choices: choices.map((choice) => choice.label),
    chosen: answers[id] ?? 0,
    choose: (at: number) => setAnswers({ ...answers, [id]: at }),
  }));
  const play = () => go(() => toGame(request), "replace");
  return <FormScreen title={entry.label} heading={entry.summary} rows={rows} onSubmit={play} submitLabel={does.play} />;
}

interface LengthScreenProps extends Pick<PreparedSeries, "open"> {
  readonly question: SetupQuestion;
}

/** Asked when a game's usual length would leave out some of a list. */
export function LengthScreen({ question, open }: LengthScreenProps): ReactElement {
  const { go } = useNavigation();
  const items = question.choices.map(({ label, summary, change }) => ({
    id: label,
    label,
    summary,
    choose: () => go(() => ({ screen: "play", opened: open(change) }), "replace"),
  }));
  return <ListScreen title={question.label} items={items} />;
}
