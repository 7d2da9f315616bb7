/** A reason to give up whose message is all that the person needs, so it is shown with no stack. */
export class Failure extends Error {}

/**
 * Escapes text for the terminal, so that it can't move the cursor, recolour the screen or reorder a
 * line.
 */
export function printable(text: string): string {
  return text.replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`,
  );
}

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

export function printError(...lines: readonly string[]): void {
  process.stderr.write(`${lines.map(printable).join("\n")}\n`);
}

/** A number with its noun: "1 entry", "2 entries". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EADDRINUSE: "it is in use",
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was dropped",
  ENOTFOUND: "its name could not be looked up",
  EAI_AGAIN: "its name could not be looked up",
};

/** Why the system refused, as the end of a sentence. */
export function causeOf(error: unknown): string {
  const words = error instanceof Error ? error.message : String(error);
  return CAUSES[codeOf(error) ?? ""] ?? words.replace(/\.$/, "");
}
