import type { ComponentChildren } from "preact";
import { addressOf } from "../routes.ts";
import { useTexts } from "./use-texts.ts";

const LIST_STEPS = ["words", "game", "share"] as const;

/** A step that is about one list. */
export type ListStep = (typeof LIST_STEPS)[number];
export type Step = "notes" | ListStep | "results";

export const SHELF: string = addressOf("teacher");
export const NEW_LIST: string = addressOf("teacher", "notes");

export const listStepNamed = (name: string): ListStep | undefined => LIST_STEPS.find((step) => step === name);

/** The address of a step of one list. With no list, it leads on to that step of the newest. */
export function stepAddress(step: ListStep, listId?: string): string {
  return addressOf("teacher", step, { list: listId });
}

export function printAddress(listId: string): string {
  return addressOf("teacher", "print", { list: listId });
}

export function resultsAddress(handOut?: string): string {
  return addressOf("report", "", { list: handOut });
}

interface StepsProps {
  readonly current: Step;
  readonly listId?: string;
  /** Whose results the last step shows. */
  readonly handOut?: string;
}

/** The way from notes to results. */
export function Steps({ current, listId, handOut }: StepsProps): ComponentChildren {
  const { steps } = useTexts();
  // Notes are no list until they are read, so from there these steps could only lead to older words.
  const ofList = LIST_STEPS.map((step) => [step, current === "notes" ? undefined : stepAddress(step, listId)] as const);
  const addresses = [["notes", NEW_LIST], ...ofList, ["results", resultsAddress(handOut)]] as const;
  return (
    <nav className="steps" aria-label={steps.label}>
      <ol>
        {addresses.map(([step, address]) => (
          <li key={step}>
            <a href={address} aria-current={step === current && "step"}>
              {steps[step]}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
