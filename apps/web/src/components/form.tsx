import type { ComponentChildren, ComponentProps, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Passed =
  | "name"
  | "value"
  | "placeholder"
  | "maxLength"
  | "lang"
  | "className"
  | "autoCapitalize"
  | "aria-describedby"
  | "onInput";

interface FieldProps extends Pick<ComponentProps<"input">, Passed> {
  readonly label: string;
  readonly ref?: RefObject<HTMLInputElement | null>;
  readonly autoFocus?: boolean;
}

/** A labelled line of text that the browser neither corrects nor remembers. */
export function Field({ label, ref, autoFocus = false, ...rest }: FieldProps): ComponentChildren {
  const own = useRef<HTMLInputElement>(null);
  const input = ref ?? own;
  // A browser heeds the attribute only once in the life of a page, and ours has many screens.
  useLayoutEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [input, autoFocus]);
  return (
    <label className="field">
      {label}
      <input
        ref={input}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellcheck={false}
        dir="auto"
        {...rest}
      />
    </label>
  );
}

interface FormProps {
  /** Gets the text of each field, by its name. */
  readonly onSubmit: (values: Readonly<Record<string, string | undefined>>) => void;
  readonly className?: string;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, className = "stack", children }: FormProps): ComponentChildren {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      {children}
    </form>
  );
}

/** Why what was typed will not do, if it will not. */
export function Fault({ children }: { readonly children?: string }): ComponentChildren {
  return (
    children && (
      <p className="warning" role="alert">
        {children}
      </p>
    )
  );
}
