import type { MarkedLetter } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { memo } from "preact/compat";
import { Icon } from "../components/icon.tsx";
import { variables } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";

interface KeyboardProps {
  readonly rows: readonly (readonly MarkedLetter[])[];
  readonly lang: string;
  readonly onLetter: (letter: string) => void;
  /** Without these two, there are only letters. */
  readonly onEnter?: () => void;
  readonly onErase?: () => void;
}

/** After a click on a button that took the focus, Enter would press it again and not send the word. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** The whole keyboard is one stop for Tab, and the arrows move within it. */
function moveFocus({ key, currentTarget, target }: TargetedKeyboardEvent<HTMLElement>): void {
  const keys = [...currentTarget.querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (step) keys.at((keys.indexOf(target as HTMLButtonElement) + step) % keys.length)?.focus();
}

const Key = memo(
  ({ letter, mark, lang, isFirst }: MarkedLetter & { readonly lang: string; readonly isFirst: boolean }) => {
    const { marks } = usePlaySentences().messages.board;
    return (
      <button
        type="button"
        className="key"
        value={letter}
        data-mark={mark}
        aria-label={mark === "untried" ? letter : `${letter} ${marks[mark]}`}
        tabIndex={isFirst ? 0 : -1}
      >
        {capital(letter, lang)}
      </button>
    );
  },
);

interface KeysProps extends Pick<KeyboardProps, "rows" | "lang"> {
  readonly hasWideKeys: boolean;
}

/** They have no handlers, which change with each typed letter, and so are drawn again only after a move. */
const Keys = memo(({ rows, lang, hasWideKeys }: KeysProps): ComponentChildren => {
  const { texts } = usePlaySentences();
  const wideKey = (name: "enter" | "erase"): ComponentChildren =>
    hasWideKeys && (
      <button type="button" className={`key ${name}`} value={name} aria-label={texts.play[name]} tabIndex={-1}>
        <Icon name={name} />
      </button>
    );
  return rows.map((row, at) => (
    <div key={row[0]?.letter}>
      {at === rows.length - 1 && wideKey("enter")}
      {row.map(({ letter, mark }, place) => (
        <Key key={letter} letter={letter} mark={mark} lang={lang} isFirst={at + place === 0} />
      ))}
      {at === rows.length - 1 && wideKey("erase")}
    </div>
  ));
});

export function Keyboard({ rows, lang, onLetter, onEnter, onErase }: KeyboardProps): ComponentChildren {
  const { texts } = usePlaySentences();
  function press({ target }: MouseEvent): void {
    const key = (target as Element).closest("button")?.value;
    if (key === "enter") onEnter?.();
    else if (key === "erase") onErase?.();
    else if (key) onLetter(key);
  }
  return (
    <div
      className="keyboard"
      role="toolbar"
      translate={false}
      aria-label={texts.play.keyboard}
      style={variables({ keys: Math.max(10, ...rows.map((row) => row.length)) })}
      onClick={press}
      onMouseDown={keepFocus}
      onKeyDown={moveFocus}
    >
      <Keys rows={rows} lang={lang} hasWideKeys={onEnter !== undefined} />
    </div>
  );
}
