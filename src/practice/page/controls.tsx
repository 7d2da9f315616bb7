import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Button, Menu, Message } from "../loopback/types.ts";
import { hrefTo, useApp } from "./context.ts";
import { linkedChannel } from "./markdown.tsx";
import { Checkboxes, captionOf, howMany, type Option, OptionText, optionsOf } from "./options.tsx";
import { Sheet } from "./sheet.tsx";

const TONES: Readonly<Record<number, string>> = {
  [ButtonStyle.Primary]: "blue",
  [ButtonStyle.Success]: "green",
  [ButtonStyle.Danger]: "red",
};

export function Controls({ message }: { readonly message: Message }): VNode {
  return (
    <>
      {message.components.map((row, index) => (
        <div key={index} class="row">
          {row.components.map((it) =>
            it.type === ComponentType.Button ? (
              <ButtonView key={it.custom_id ?? it.url} button={it} messageId={message.id} />
            ) : (
              <MenuView key={it.custom_id} menu={it} messageId={message.id} />
            ),
          )}
        </div>
      ))}
    </>
  );
}

function ButtonView({ button, messageId }: { button: Button; messageId: string }): VNode {
  const { view, act } = useApp();
  const [busy, setBusy] = useState(false);
  const { url, custom_id: customId } = button;

  if (!customId && !button.disabled) {
    const channelId = linkedChannel(url ?? "");
    const outside = /^https?:\/\//.test(url ?? "") ? (url ?? undefined) : undefined;
    return (
      <a
        class="button"
        href={channelId ? hrefTo(view.seatId, channelId) : outside}
        target={channelId ? undefined : "_blank"}
        rel="noreferrer"
      >
        {captionOf(button)} ↗
      </a>
    );
  }

  const press = async (): Promise<void> => {
    if (busy || !customId) return;
    setBusy(true);
    await act({ type: "press", messageId, customId });
    setBusy(false);
  };

  return (
    <button
      type="button"
      class={`button ${TONES[button.style] ?? ""}`}
      disabled={Boolean(button.disabled)}
      aria-busy={busy}
      onClick={press}
    >
      {captionOf(button)}
    </button>
  );
}

function MenuView({ menu, messageId }: { menu: Menu; messageId: string }): VNode {
  const { view, act } = useApp();
  const [open, setOpen] = useState(false);
  const picked = view.picks[messageId]?.[menu.custom_id];
  const options = optionsOf(menu, view).map((it) =>
    picked ? { ...it, default: picked.includes(it.value) } : it,
  );
  const title = menu.placeholder ?? "Make a selection";
  const chosen = options.filter((it) => it.default).map((it) => it.label);

  function choose(values: string[]): void {
    setOpen(false);
    void act({ type: "choose", messageId, customId: menu.custom_id, values });
  }

  return (
    <>
      <button
        type="button"
        class="menu"
        aria-haspopup="dialog"
        disabled={Boolean(menu.disabled)}
        onClick={() => setOpen(true)}
      >
        {chosen.join(", ") || title}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {(menu.max_values ?? 1) > 1 || menu.min_values === 0 ? (
            <MultiSelect menu={menu} options={options} onChoose={choose} />
          ) : (
            <div class="options">
              {options.map((option) => (
                <button
                  key={option.value}
                  type="button"
                  class="option"
                  aria-current={Boolean(option.default)}
                  onClick={() => choose([option.value])}
                >
                  <OptionText option={option} />
                </button>
              ))}
            </div>
          )}
        </Sheet>
      )}
    </>
  );
}

interface MultiSelectProps {
  readonly menu: Menu;
  readonly options: Option[];
  onChoose(values: string[]): void;
}

function MultiSelect({ menu, options, onChoose }: MultiSelectProps): VNode {
  const [values, setValues] = useState(options.filter((it) => it.default).map((it) => it.value));
  const fits = values.length >= (menu.min_values ?? 1) && values.length <= (menu.max_values ?? 1);
  return (
    <form
      onChange={(event) => setValues(new FormData(event.currentTarget).getAll("pick").map(String))}
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(values);
      }}
    >
      <Checkboxes name="pick" options={options} />
      <footer>
        <small>{howMany(menu)}</small>
        <button type="submit" class="button blue" disabled={!fits}>
          Done
        </button>
      </footer>
    </form>
  );
}
