import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Combobox } from "./combobox.tsx";
import { CommandSheet } from "./command.tsx";
import { useApp } from "./context.ts";
import { type Draft, readCommand, valuesOf } from "./parse-command.ts";

export function Composer(): VNode {
  const { view, act } = useApp();
  const [text, setText] = useState("");
  const [draft, setDraft] = useState<Draft>();
  const isCommand = /^\/(?!\/)/.test(text);
  const matches = isCommand
    ? view.commands.filter(({ name }) => ` ${name}`.includes(` ${text.slice(1).toLowerCase()}`))
    : [];

  /** Runs a command, or opens its options if it has some and none is given. */
  async function run(typed: Draft): Promise<void> {
    const { name, options } = typed.command;
    if (options.length > 0 && Object.keys(typed.entries).length === 0) {
      setText("");
      return setDraft(typed);
    }
    const { problem } = await act({ type: "command", name, options: valuesOf(typed, view) });
    if (!problem) setText("");
  }

  async function send(): Promise<void> {
    const [command] = matches;
    const typed = readCommand(text, view.commands);
    if (typed) return run(typed);
    if (command) return setText(`/${command.name} `);
    const [word = ""] = text.slice(1).split(" ");
    const { problem } = await act(
      isCommand ? { type: "command", name: word, options: {} } : { type: "say", text },
    );
    if (!problem) setText("");
  }

  return (
    <div class="composer">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) void send();
        }}
      >
        <Combobox
          label="Message"
          placeholder="Say something, or type /"
          maxLength={2000}
          value={text}
          suggestions={matches.map(({ name, description }) => ({
            value: name,
            label: `/${name}`,
            description,
          }))}
          onType={setText}
          onPick={({ label }) => {
            const typed = readCommand(label, view.commands);
            if (typed) void run(typed);
          }}
        />
        <button type="submit" class="button blue" disabled={!text.trim()}>
          Send
        </button>
      </form>
      {draft && <CommandSheet command={draft.command} onClose={() => setDraft(undefined)} />}
    </div>
  );
}
