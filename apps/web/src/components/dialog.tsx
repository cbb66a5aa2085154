import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useHost } from "../play/host.ts";
import { IconButton } from "./icon.tsx";

interface DialogProps {
  readonly title: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A press on the backdrop is reported as one on the dialog, at a point outside it. */
function isOutside({ target, currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** Open for as long as it is rendered. Escape, Android's Back and a click outside it all close it. */
export function Dialog({ title, className, onClose, children }: DialogProps): ComponentChildren {
  const { texts } = usePlaySentences();
  const { keys } = useHost();
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag that selects text may begin inside and end outside.
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input, .usual")?.focus();
    return () => {
      // This gives the focus back to the button that opened it, where Enter in a game would open it again.
      dialog?.close();
      keys.returnToGame();
    };
  }, [keys]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same
    <dialog
      ref={ref}
      className={className}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => (beganOutside.current = isOutside(event))}
      onClick={(event) => beganOutside.current && isOutside(event) && onClose()}
    >
      <div className="dialog-top">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={texts.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
