import { ApplicationCommandOptionType } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Choice, CommandOption, Slash } from "../loopback/types.ts";
import { Combobox } from "./combobox.tsx";
import { useApp } from "./context.ts";
import { FileInput } from "./file-input.tsx";
import { type Entries, fixedChoices, valuesOf } from "./parse-command.ts";
import { Sheet } from "./sheet.tsx";

/** A command's options, each with its choices or the bot's suggestions. */
export function CommandSheet({ command, onClose }: { command: Slash; onClose(): void }): VNode {
  const { view, ask, act } = useApp();
  const [entries, setEntries] = useState<Entries>({});
  // A suggestion that is taken shows its name, and sends its value.
  const [taken, setTaken] = useState<Entries>({});
  const [offer, setOffer] = useState<{ to: string; choices: readonly Choice[] }>();
  const [problem, setProblem] = useState<string>();
  const asked = useRef(0);
  const options = valuesOf({ command, entries }, view);

  async function suggest({ name, autocomplete }: CommandOption, text: string): Promise<void> {
    if (!autocomplete) return;
    const serial = ++asked.current;
    const typed = { name: command.name, focused: name, options: { ...options, [name]: text } };
    const { choices = [] } = await ask({ type: "suggest", ...typed });
    if (serial === asked.current) setOffer({ to: name, choices });
  }

  async function run(): Promise<void> {
    const result = await act({ type: "command", name: command.name, options });
    if (result.problem) setProblem(result.problem);
    else onClose();
  }

  function box(option: CommandOption): VNode {
    const { name, required } = option;
    const id = `option-${name}`;
    const enter = (value: string, shown = value): void => {
      setEntries((before) => ({ ...before, [name]: value }));
      setTaken((before) => ({ ...before, [name]: shown }));
    };
    if (option.type === ApplicationCommandOptionType.Attachment) {
      return <FileInput id={id} required={required} onChange={enter} onProblem={setProblem} />;
    }
    const fixed = fixedChoices(option, view);
    if (fixed) {
      return (
        <select id={id} required={required} onChange={(event) => enter(event.currentTarget.value)}>
          <option value="">Choose…</option>
          {fixed.map((it) => (
            <option key={it.name} value={String(it.value)}>
              {it.name}
            </option>
          ))}
        </select>
      );
    }
    const choices = offer?.to === name ? offer.choices : [];
    return (
      <Combobox
        id={id}
        label={name}
        placeholder=""
        required={required}
        maxLength={option.max_length ?? 6000}
        value={taken[name] ?? ""}
        suggestions={choices.map((it) => ({ value: String(it.value), label: it.name }))}
        onFocus={() => suggest(option, entries[name] ?? "")}
        onPick={({ value, label }) => enter(value, label)}
        onType={(text) => {
          enter(text);
          void suggest(option, text);
        }}
      />
    );
  }

  return (
    <Sheet title={`/${command.name}`} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void run();
        }}
      >
        <p class="muted">{command.description}</p>
        {command.options.map((option) => (
          <div key={option.name} class="field">
            <label for={`option-${option.name}`}>
              {option.name} {!option.required && <i>optional</i>}
              <small>{option.description}</small>
            </label>
            {box(option)}
          </div>
        ))}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <footer>
          <button type="submit" class="button blue">
            Run
          </button>
        </footer>
      </form>
    </Sheet>
  );
}
