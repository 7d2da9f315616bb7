import { ComponentType, TextInputStyle } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fieldsOf } from "../loopback/controls.ts";
import type { Field, Form } from "../loopback/types.ts";
import type { Result } from "../server/protocol.ts";
import { useApp } from "./context.ts";
import { Markdown } from "./markdown.tsx";
import { Checkboxes, howMany, optionsOf } from "./options.tsx";
import { Sheet } from "./sheet.tsx";

export function FormSheet({ form, onDone }: { form: Form; onDone(result: Result): void }): VNode {
  const { ask } = useApp();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function submit(data: FormData): Promise<void> {
    const answers = fieldsOf(form).map(({ component: { type, custom_id } }) => {
      const values = data.getAll(custom_id).map(String).filter(Boolean);
      return [custom_id, type === ComponentType.TextInput ? values.join("") : values];
    });
    setBusy(true);
    const result = await ask({ type: "submit", answers: Object.fromEntries(answers) });
    setBusy(false);
    // The form stays open on a problem, so that nothing typed is lost.
    if (result.problem) setProblem(result.problem);
    else onDone(result);
  }

  function cancel(): void {
    void ask({ type: "cancel" });
    onDone({});
  }

  return (
    <Sheet title={form.title} onClose={cancel}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void submit(new FormData(event.currentTarget));
        }}
      >
        {form.components.map((part, index) =>
          part.type === ComponentType.Label ? (
            <FieldView key={index} field={part} />
          ) : (
            <div key={index} class="text">
              <Markdown text={part.content} />
            </div>
          ),
        )}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <footer>
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
          <button type="submit" class="button blue" aria-busy={busy}>
            Submit
          </button>
        </footer>
      </form>
    </Sheet>
  );
}

function FieldView({ field: { label, description, component } }: { field: Field }): VNode {
  const { view } = useApp();
  const { custom_id: name, placeholder } = component;
  const required = component.required !== false;
  const id = `field-${name}`;
  const heading = (
    <>
      {label} {!required && <i>optional</i>}
      {description && <small>{description}</small>}
    </>
  );

  if (component.type === ComponentType.TextInput) {
    const box = {
      id,
      name,
      required,
      placeholder: placeholder ?? undefined,
      defaultValue: component.value ?? undefined,
      minLength: component.min_length ?? undefined,
      maxLength: component.max_length ?? 4000,
      autocomplete: "off",
    };
    return (
      <div class="field">
        <label for={id}>{heading}</label>
        {component.style === TextInputStyle.Short ? (
          <input type="text" {...box} />
        ) : (
          <textarea rows={3} {...box} />
        )}
      </div>
    );
  }

  const options = optionsOf(component, view);
  if ((component.max_values ?? 1) > 1) {
    return (
      <fieldset class="field">
        <legend>
          {heading}
          <small>{howMany(component)}</small>
        </legend>
        <Checkboxes name={name} options={options} />
      </fieldset>
    );
  }
  return (
    <div class="field">
      <label for={id}>{heading}</label>
      <select id={id} name={name} required={required}>
        <option value="">{placeholder ?? "Make a selection"}</option>
        {options.map((it) => (
          <option key={it.value} value={it.value} selected={Boolean(it.default)}>
            {[it.label, it.description].filter(Boolean).join(" · ")}
          </option>
        ))}
      </select>
    </div>
  );
}
