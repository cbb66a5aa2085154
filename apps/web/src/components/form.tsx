import type { ComponentProps, ReactNode } from "react";

/** A labelled line of text that the browser neither corrects nor remembers. */
export function Field({ label, ...input }: { readonly label: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="field">
      {label}
      <input autoComplete="off" autoCorrect="off" autoCapitalize="none" spellCheck={false} dir="auto" {...input} />
    </label>
  );
}

interface FormProps {
  /** Gets the text of each field, by its name. */
  readonly onSubmit: (values: Readonly<Record<string, string | undefined>>) => void;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Form({ onSubmit, className = "stack", children }: FormProps): ReactNode {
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
export function Fault({ children }: { readonly children?: string }): ReactNode {
  return (
    children && (
      <p className="warning" role="alert">
        {children}
      </p>
    )
  );
}
