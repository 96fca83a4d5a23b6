import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly multiple?: boolean;
  /** Called with the selected files; not called if the user cancels. */
  readonly onSelect: (...files: File[]) => void;
}

/** A file input that looks like a button. */
export function FileButton({ label, multiple, onSelect }: Props): JSX.Element {
  const handleChange = ({ currentTarget }: Event): void => {
    const input = currentTarget as HTMLInputElement;
    if (input.files?.length) onSelect(...input.files);
    // Without this reset, selecting the same file again fires no `change` event.
    input.value = "";
  };
  return (
    <label class="button file-button">
      {label}
      <input class="visually-hidden" type="file" multiple={multiple} onChange={handleChange} />
    </label>
  );
}
