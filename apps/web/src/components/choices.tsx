import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoicesProps<Choice> {
  readonly label: string;
  /** Whether the label is only for a screen reader. */
  readonly isLabelHidden?: boolean;
  /** A line under the choices. By default, the chosen one's summary. */
  readonly summary?: string;
  readonly choices: readonly Choice[];
  /** The index of the present one. */
  readonly chosen: number;
  readonly onChoose: (choice: Choice, index: number) => void;
}

/** Radio buttons, drawn as chips. */
export function Choices<Choice extends { readonly label: string; readonly summary?: string }>({
  label,
  isLabelHidden,
  choices,
  chosen,
  summary = choices[chosen]?.summary,
  onChoose,
}: ChoicesProps<Choice>): ComponentChildren {
  const id = useId();
  return (
    <fieldset className="choices" aria-describedby={summary && id}>
      <legend className={isLabelHidden ? "unseen" : undefined}>{label}</legend>
      <div>
        {choices.map((choice, at) => (
          <label key={choice.label} className={at === chosen ? "chosen" : undefined}>
            <input type="radio" name={id} checked={at === chosen} onChange={() => onChoose(choice, at)} />
            {choice.label}
          </label>
        ))}
      </div>
      {summary && (
        <p id={id} className="quiet">
          {summary}
        </p>
      )}
    </fieldset>
  );
}
