import type { SheetChoices as Chosen } from "@wordgames/application/classroom/shelf/sheet-choices";
import { KINDS } from "@wordgames/application/worksheets/kinds";
import { KIND_NAMES, MAX_COPIES } from "@wordgames/application/worksheets/request";
import type { ComponentChildren } from "preact";
import { Choices } from "../../components/choices.tsx";
import { Field } from "../../components/form.tsx";
import { Select } from "../controls.tsx";
import { useWorksheetTexts } from "../use-texts.ts";

const DIRECTIONS = ["easy", "normal", "hard"] as const;
const COPIES = Array.from({ length: MAX_COPIES }, (_, at) => [`${at + 1}`, `${at + 1}`] as const);

interface SheetChoicesProps {
  readonly chosen: Chosen;
  readonly change: (change: Partial<Chosen>) => void;
}

export function SheetChoices({ chosen, change }: SheetChoicesProps): ComponentChildren {
  const texts = useWorksheetTexts();
  const [says, { options }] = [texts.screen, KINDS[chosen.kind]];
  const ticks = [
    ["bank", says.bank],
    ["clues", chosen.kind === "search" ? says.clues.search : says.clues.unscramble],
    ["lowerCase", says.lowerCase],
  ] as const;
  return (
    <>
      <Choices
        label={says.kind}
        choices={KIND_NAMES.map((kind) => ({ kind, label: texts[kind].title, summary: texts[kind].summary }))}
        chosen={KIND_NAMES.indexOf(chosen.kind)}
        onChoose={({ kind }) => change({ kind })}
      />
      {options.includes("directions") && (
        <Choices
          label={says.directions}
          choices={DIRECTIONS.map((level) => ({ level, label: says.levels[level], summary: texts.search.ways[level] }))}
          chosen={DIRECTIONS.indexOf(chosen.directions ?? "normal")}
          onChoose={({ level }) => change({ directions: level })}
        />
      )}
      {ticks
        .filter(([option]) => options.includes(option))
        .map(([option, label]) => (
          <label key={option} className="tick">
            <input
              type="checkbox"
              checked={chosen[option] === true}
              onChange={({ currentTarget }) => change({ [option]: currentTarget.checked })}
            />
            {label}
          </label>
        ))}
      <Field
        label={says.title}
        placeholder={texts[chosen.kind].title}
        maxLength={100}
        autoCapitalize="sentences"
        value={chosen.title}
        onInput={({ currentTarget }) => change({ title: currentTarget.value })}
      />
      <div>
        <Select
          label={says.copies}
          value={`${chosen.copies}`}
          options={COPIES}
          onChoose={(copies) => change({ copies: Number(copies) })}
        />
        <p className="quiet">{says.copiesMeans}</p>
      </div>
    </>
  );
}
