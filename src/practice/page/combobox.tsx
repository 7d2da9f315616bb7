import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { type Option, OptionText } from "./options.tsx";

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly suggestions: readonly Option[];
  readonly id?: string;
  readonly maxLength: number;
  readonly required?: boolean;
  onType(text: string): void;
  onPick(option: Option): void;
  onFocus?(): void;
}

/** A text box with suggestions above it. Arrows choose, Enter takes, Escape hides. */
export function Combobox(props: Props): VNode {
  const { suggestions, onPick } = props;
  const listId = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const shown = open ? suggestions : [];

  useEffect(() => {
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [listId, active]);

  function pick(option: Option): void {
    setOpen(false);
    setActive(-1);
    onPick(option);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const option = shown[active];
    if (shown.length === 0) return;
    if (event.key === "ArrowDown") setActive((active + 1) % shown.length);
    else if (event.key === "ArrowUp") setActive(active > 0 ? active - 1 : shown.length - 1);
    else if (event.key === "Enter" && option) pick(option);
    else if (event.key === "Escape") setOpen(false);
    else return;
    event.preventDefault();
  }

  return (
    <div class="combobox">
      <input
        id={props.id}
        type="text"
        role="combobox"
        autocomplete="off"
        aria-label={props.label}
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={listId}
        aria-activedescendant={shown[active] && `${listId}-${active}`}
        placeholder={props.placeholder}
        maxLength={props.maxLength}
        required={props.required}
        value={props.value}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
        onFocus={() => {
          setOpen(true);
          props.onFocus?.();
        }}
        onInput={(event) => {
          setOpen(true);
          setActive(-1);
          props.onType(event.currentTarget.value);
        }}
      />
      <div id={listId} class="suggestions" role="listbox" tabIndex={-1} hidden={shown.length === 0}>
        {shown.map((option, index) => (
          <div
            key={option.value}
            id={`${listId}-${index}`}
            class="option"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              // The box keeps the focus, or the list would close under the pointer.
              event.preventDefault();
              pick(option);
            }}
          >
            <OptionText option={option} />
          </div>
        ))}
      </div>
    </div>
  );
}
