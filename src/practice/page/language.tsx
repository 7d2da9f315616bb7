import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { View } from "../server/protocol.ts";
import { useApp } from "./context.ts";

/** The first of the browser's languages that the bot speaks, in any region's form. */
export function browserLocale({ languages }: View): string | undefined {
  const offered = languages.map(({ value }) => String(value));
  const tongue = (tag: string): string | undefined => tag.split("-")[0];
  const spoken = navigator.languages.flatMap((wanted) =>
    offered.filter((each) => tongue(each) === tongue(wanted)),
  );
  return spoken[0] ?? offered[0];
}

export function LanguagePicker(): VNode | null {
  const { view, act } = useApp();
  const id = useId();
  if (view.languages.length === 0) return null;
  return (
    <div class="language">
      <label for={id}>Language</label>
      <select
        id={id}
        value={view.locale}
        onChange={(event) => act({ type: "locale", locale: event.currentTarget.value })}
      >
        {view.languages.map(({ name, value }) => (
          <option key={value} value={value} lang={String(value)}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
