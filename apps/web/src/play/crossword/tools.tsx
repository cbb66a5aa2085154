import type { HostedSeries } from "@wordgames/application";
import type { CursorInput } from "@wordgames/application/grids/crossword-cursor";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { GiveUp } from "../dialogs.tsx";
import { keepFocus } from "../keyboard.tsx";

const HELP = {
  check: [
    { name: "checkWord", type: "check-word" },
    { name: "checkAll", type: "check-all" },
  ],
  reveal: [
    { name: "revealLetter", type: "reveal-letter" },
    { name: "revealWord", type: "reveal-word" },
  ],
} as const;

type Menu = keyof typeof HELP;

interface ToolsProps {
  readonly series: HostedSeries;
  /** False in a series without hints or giving up. */
  readonly hasCommands: boolean;
  /** Whether there is room for every button. Otherwise checking and revealing each open a dialog. */
  readonly isSpreadOut: boolean;
  readonly onInput: (input: CursorInput) => void;
  /** Absent where the clues are beside the grid. */
  readonly onClues?: () => void;
}

/** The buttons to check, to reveal and to give up. */
export const Tools: (props: ToolsProps) => ComponentChildren = memo(
  ({ series, hasCommands, isSpreadOut, onInput, onClues }: ToolsProps) => {
    const { texts, application, messages } = usePlaySentences();
    const [open, setOpen] = useState<Menu | "give-up">();
    const close = (): void => setOpen(undefined);
    const labels = { check: texts.play.check, reveal: texts.grids.reveal };
    const button = (label: string, onClick: () => void, className = "chip"): ComponentChildren => (
      <button key={label} type="button" className={className} onMouseDown={keepFocus} onClick={onClick}>
        {label}
      </button>
    );
    const buttonsOf = (menu: Menu, className?: string): ComponentChildren =>
      HELP[menu].map(({ name, type }) =>
        button(
          application.grids[name],
          () => {
            close();
            onInput({ type });
          },
          className,
        ),
      );
    const offer = (menu: Menu): ComponentChildren =>
      isSpreadOut ? buttonsOf(menu) : button(labels[menu], () => setOpen(menu));
    return (
      <div className="actions">
        {onClues && button(texts.grids.clues, onClues)}
        {hasCommands && offer("check")}
        {hasCommands && offer("reveal")}
        {hasCommands && button(messages.series.actions["give-up"], () => setOpen("give-up"))}
        {open === "give-up" && <GiveUp series={series} onClose={close} />}
        {open && open !== "give-up" && (
          <Dialog title={labels[open]} onClose={close}>
            <p className="quiet">{texts.grids.countsAsHelp}</p>
            <div className="buttons">{buttonsOf(open, "button")}</div>
          </Dialog>
        )}
      </div>
    );
  },
);
