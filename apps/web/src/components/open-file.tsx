import type { ComponentChildren } from "preact";

interface OpenFileProps {
  readonly label: string;
  readonly accept?: string;
  readonly onOpen: (file: File) => void;
}

export function OpenFile({ label, accept, onOpen }: OpenFileProps): ComponentChildren {
  return (
    <label className="button">
      {label}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onOpen(file);
          // Or else the same file, saved again, could not be opened again.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
