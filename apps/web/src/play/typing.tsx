import type { ComponentChildren, TargetedInputEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTakesKeys } from "../hooks/use-takes-keys.ts";

/** Time for the board to be drawn first, and too short for anyone to hear. */
const COPY_DELAY_MS = 60;

interface TypingProps {
  readonly label: string;
  /** The word so far. */
  readonly value: string;
  /** What a dead key or an input method has made of the next letters so far. It is empty once they are typed. */
  readonly onCompose: (text: string) => void;
  /** Gets the whole word as it now is. */
  readonly onType: (text: string) => void;
  readonly onErase: () => void;
  readonly onEnter: () => void;
  /** Hears of each key that an input method is not using. */
  readonly onKey?: (event: KeyboardEvent) => void;
  /** The ids of what a screen reader says after the label. */
  readonly describedBy?: string;
  /** For a board that has no keyboard of ours. */
  readonly usesDeviceKeyboard?: boolean;
}

/**
 * The field behind the board. Typing goes to a real input, because only there do dead keys, input methods and
 * screen readers work. It brings up no keyboard on a phone, which has ours.
 *
 * Editing a field costs the browser as much as drawing the board. So the game takes each letter before the field does,
 * and the field, which only a screen reader looks at, gets its copy of the word once the board is drawn.
 */
export function Typing({
  label,
  value,
  onCompose,
  onType,
  onErase,
  onEnter,
  onKey,
  describedBy,
  usesDeviceKeyboard,
}: TypingProps): ComponentChildren {
  const input = useRef<HTMLInputElement>(null);
  const isComposing = useRef(false);
  useTakesKeys(input);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (input.current && input.current.value !== value && !isComposing.current) input.current.value = value;
    }, COPY_DELAY_MS);
    return () => clearTimeout(timer);
  });

  function takeEdit(event: TargetedInputEvent<HTMLInputElement>): void {
    const { inputType, data, currentTarget: field } = event;
    if (isComposing.current || /Composition|LineBreak/.test(inputType)) return;
    event.preventDefault();
    // The board draws no caret, so an edit is at the end of the word, or else to all of it.
    const isWhole = field.selectionStart !== field.selectionEnd || /Word|Line/.test(inputType);
    if (isWhole) field.value = "";
    if (isWhole || data) onType((isWhole ? "" : value) + (data ?? ""));
    else if (inputType === "deleteContentBackward") onErase();
  }

  return (
    <form
      className="unseen typing"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter();
      }}
    >
      <input
        ref={input}
        aria-label={label}
        aria-describedby={describedBy}
        inputMode={usesDeviceKeyboard ? "text" : "none"}
        autoComplete="off"
        autoCorrect="off"
        spellcheck={false}
        onBeforeInput={takeEdit}
        onCompositionStart={() => (isComposing.current = true)}
        onCompositionUpdate={({ data }) => onCompose(data)}
        onCompositionEnd={({ data, currentTarget }) => {
          isComposing.current = false;
          // The game may take none of it, and then `value` does not change.
          currentTarget.value = value;
          onCompose("");
          onType(value + data);
        }}
        onKeyDown={(event) => {
          if (/^(Arrow|Home)/.test(event.key) && !event.altKey) event.preventDefault();
          if (!isComposing.current) onKey?.(event);
        }}
      />
    </form>
  );
}
