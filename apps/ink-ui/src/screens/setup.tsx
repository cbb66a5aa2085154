import type { Answers } from "@wordgames/application/setup";
import type { SetupChoice } from "@wordgames/core/menu";
import { type ReactElement, useMemo, useState } from "react";
import { FormScreen } from "../components/form-screen.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { type RouteTo, toGame } from "../routes.ts";

/** The choices before a game: its mode, its words and its rules. */
export function SetupScreen({ entry, setUp }: RouteTo<"setup">): ReactElement {
  const { does } = useTheme().text;
  const { options, go } = useNavigation();
  const [answers, setAnswers] = useState<Answers>({});
  const { questions, request } = useMemo(() => setUp(answers), [setUp, answers]);
  const rows = questions.map((question) => ({
    ...question,
    summary: question.choices[question.chosen]?.summary ?? "",
    choose: (at: number) => setAnswers({ ...answers, [question.id]: question.choices[at]?.label ?? "" }),
  }));
  const play = () => go(() => toGame({ ...options, ...request }), "replace");
  return <FormScreen title={entry.label} heading={entry.summary} rows={rows} onSubmit={play} submitLabel={does.play} />;
}

/** Asked when a game's usual length would leave out some of a list. */
export function LengthScreen({ question, open }: RouteTo<"length">): ReactElement {
  const { go } = useNavigation();
  const play = ({ change }: SetupChoice) => go(async () => ({ screen: "play", opened: await open(change) }), "replace");
  return <ListScreen title={question.label} items={question.choices} onChoose={play} />;
}
