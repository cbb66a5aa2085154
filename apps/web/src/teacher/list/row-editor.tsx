import { rowIn } from "@wordgames/application/classroom/shelf/groups";
import type { Row, RowGroup } from "@wordgames/application/classroom/shelf/list";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../components/icon.tsx";
import { useTexts } from "../use-texts.ts";

interface RowEditorProps {
  readonly row: Row;
  readonly number: number;
  readonly lang: string;
  readonly fault: string | undefined;
  /** The reasons of the doubts that concern it. */
  readonly doubts: readonly string[] | undefined;
  /** Whether the row before it is not drawn. */
  readonly isAfterGap: boolean;
  readonly hasSentence: boolean;
  /** With nothing, the row is to go. */
  readonly onChange: (row?: Row) => void;
  readonly onEnter?: () => void;
}

/** A group's name, with the clue that will be saved in it if that is not the row's. */
function describeGroup(row: Row, group: RowGroup): string {
  const { clue } = rowIn(row, group);
  return clue.trim() === row.clue.trim() ? group.name : `${group.name} (${clue})`;
}

export function RowEditor(props: RowEditorProps): ComponentChildren {
  const { row, number, lang, fault, doubts, isAfterGap, hasSentence, onChange, onEnter } = props;
  const {
    words: says,
    doubts: { mark, why },
  } = useTexts();
  const [faultId, doubtId] = [`fault-${row.id}`, `doubt-${row.id}`];
  const groups = row.groups?.filter(({ name }) => name !== "") ?? [];
  return (
    <li
      value={number}
      className={doubts && "doubted"}
      data-after-gap={isAfterGap || undefined}
      onKeyDown={({ key, target, isComposing }) =>
        key === "Enter" && target instanceof HTMLInputElement && !isComposing && onEnter?.()
      }
    >
      <input
        aria-label={says.wordOf(number)}
        aria-invalid={fault !== undefined}
        aria-describedby={[fault && faultId, doubts && doubtId].filter(Boolean).join(" ") || undefined}
        placeholder={says.word}
        lang={lang}
        dir="auto"
        autoCapitalize="none"
        value={row.word}
        onInput={({ currentTarget }) => onChange({ ...row, word: currentTarget.value })}
      />
      <input
        aria-label={says.clueOf(number)}
        aria-describedby={doubts && doubtId}
        placeholder={says.clue}
        dir="auto"
        value={row.clue}
        onInput={({ currentTarget }) => onChange({ ...row, clue: currentTarget.value })}
      />
      {hasSentence && (
        <input
          className="sentence"
          aria-label={says.sentenceOf(number)}
          placeholder={says.sentence}
          lang={lang}
          dir="auto"
          value={row.sentence}
          onInput={({ currentTarget }) => onChange({ ...row, sentence: currentTarget.value })}
        />
      )}
      <IconButton icon="close" label={says.remove(number)} onClick={() => onChange()} />
      {groups.length > 1 && (
        <p className="quiet" translate={false}>
          {says.inGroups(groups.map((group) => describeGroup(row, group)).join(", "))}
        </p>
      )}
      {fault && (
        <p id={faultId} className="warning">
          {says.leftOut(fault)}
        </p>
      )}
      {doubts && (
        <>
          <details>
            <summary className="doubt-mark">{why}</summary>
            {doubts.map((reason) => (
              <p key={reason}>{reason}</p>
            ))}
          </details>
          {/* A browser gives a screen reader nothing of what is folded away, but does read a hidden description. */}
          <span id={doubtId} hidden>
            {mark}. {doubts.join(" ")}
          </span>
        </>
      )}
    </li>
  );
}
