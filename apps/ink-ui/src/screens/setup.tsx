import type { PreparedSeries } from "@wordgames/application";
import type { Answers, Setup } from "@wordgames/application/setup";
import type { SetupQuestion } from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import { type ReactElement, useMemo, useState } from "react";
import { FormScreen } from "../components/form-screen.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { toGame } from "../routes.ts";

interface SetupScreenProps {
  readonly entry: Labelled;
  readonly setUp: (answers: Answers) => Setup;
}

/** The choices before a game: its mode, its words and its rules. */
export function SetupScreen({ entry, setUp }: SetupScreenProps): ReactElement {
  const { does } = useTheme().text;
  const { options, go } = useNavigation();
  const [answers, setAnswers] = useState<Answers>({});
  const { questions, request } = useMemo(() => setUp(answers), [setUp, answers]);
  const rows = questions.map(({ id, label, choices, chosen }) => ({
    label,
    summary: choices[chosen]?.summary ?? "",
    choices: choices.map((choice) => choice.label),
    chosen,
    choose: (at: number) => setAnswers({ ...answers, [id]: choices[at]?.label ?? "" }),
  }));
  const play = () => go(() => toGame({ ...options, ...request }), "replace");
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
    choose: () => go(async () => ({ screen: "play", opened: await open(change) }), "replace"),
  }));
  return <ListScreen title={question.label} items={items} />;
}
