import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useSentences } from "../hooks/use-sentences.ts";
import { IconButton } from "./icon.tsx";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape, Android's Back and a click outside it all close it. */
export function Dialog({ title, onClose, children }: DialogProps): ComponentChildren {
  const { texts } = useSentences();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.focus();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} closedby="any" onClose={onClose}>
      <div className="dialog-top">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={texts.close} onClick={() => dialog.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
