import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface TypingProps {
  readonly label: string;
  readonly value: string;
  /** The text while a dead key or an input method is part of the way through a letter. */
  readonly onCompose: (text: string) => void;
  readonly onType: (text: string) => void;
  readonly onEnter: () => void;
}

/** Whether a key is one of typing, wherever the focus is. Space and Enter belong to a button that has the focus. */
function isTyping({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const element = target as Element;
  // Windows reports AltGr as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey) || element.closest("dialog, input, textarea")) return false;
  return key === "Enter" ? !element.closest("a, button") : /^(\S|Backspace|Dead|Process)$/u.test(key);
}

/**
 * The field behind the board. Typing goes to a real input, because only there do dead keys, input methods and
 * screen readers work. It brings up no keyboard on a phone, which has ours.
 */
export function Typing({ label, value, onCompose, onType, onEnter }: TypingProps): ComponentChildren {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const field = input.current;
    const takeKey = (event: KeyboardEvent): void => {
      if (isTyping(event)) field?.focus({ preventScroll: true });
    };
    field?.focus({ preventScroll: true });
    addEventListener("keydown", takeKey);
    return () => removeEventListener("keydown", takeKey);
  }, []);
  return (
    <form
      className="unseen"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter();
      }}
    >
      <input
        ref={input}
        aria-label={label}
        value={value}
        inputMode="none"
        autoComplete="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={({ currentTarget, isComposing }) => (isComposing ? onCompose : onType)(currentTarget.value)}
        onCompositionEnd={({ currentTarget }) => onType(currentTarget.value)}
        // The board draws no caret, so it stays at the end.
        onKeyDown={(event) => /^(Arrow|Home)/.test(event.key) && !event.altKey && event.preventDefault()}
      />
    </form>
  );
}
