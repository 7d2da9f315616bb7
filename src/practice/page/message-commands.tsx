import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";

/** What Discord lists under Apps on a long press. */
export function MessageCommands({ messageId }: { readonly messageId: string }): VNode | null {
  const { view, act } = useApp();
  const [open, setOpen] = useState(false);
  if (view.messageCommands.length === 0) return null;

  function run(name: string): void {
    setOpen(false);
    void act({ type: "messageCommand", messageId, name });
  }

  return (
    <>
      <button type="button" class="icon apps" aria-label="Apps" onClick={() => setOpen(true)}>
        ⋯
      </button>
      {open && (
        <Sheet title="Apps" onClose={() => setOpen(false)}>
          <div class="options">
            {view.messageCommands.map((name) => (
              <button key={name} type="button" class="option" onClick={() => run(name)}>
                {name}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
