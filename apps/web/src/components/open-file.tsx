import type { ReactNode } from "react";

interface OpenFileProps {
  readonly label: string;
  readonly accept?: string;
  readonly onOpen: (file: File) => void;
}

export function OpenFile({ label, accept, onOpen }: OpenFileProps): ReactNode {
  return (
    <label className="button">
      {label}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onOpen(file);
          // Or else the same file, saved again, could not be opened again.
          target.value = "";
        }}
      />
    </label>
  );
}
