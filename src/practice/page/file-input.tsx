import type { VNode } from "preact";

interface Props {
  readonly id: string;
  readonly required?: boolean;
  /** Called with the upload's id, or with nothing while there is none. */
  onChange(uploadId: string): void;
  onProblem(problem: string | undefined): void;
}

/** A command's attachment option. The file goes up as soon as it is chosen. */
export function FileInput({ id, required, onChange, onProblem }: Props): VNode {
  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    onChange("");
    onProblem(undefined);
    input.setCustomValidity(file ? "Wait a moment: the file is still on its way." : "");
    if (!file) return;
    const url = `/uploads?name=${encodeURIComponent(file.name)}`;
    const response = await fetch(url, { method: "POST", body: file }).catch(() => undefined);
    const text = await response?.text();
    if (input.files?.[0] !== file) return;
    input.setCustomValidity("");
    if (response?.ok && text) return onChange(text);
    input.value = "";
    onProblem(text ?? "That file could not be sent. Choose it again.");
  }

  return (
    <input
      id={id}
      type="file"
      required={required}
      onChange={(event) => upload(event.currentTarget)}
    />
  );
}
