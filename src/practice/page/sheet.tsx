import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly title: string;
  readonly drawer?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** The browser's own modal dialog, which holds the focus and closes on Escape. */
export function Sheet({ title, drawer, children, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={drawer ? "drawer" : "sheet"} aria-label={title} onCancel={onClose}>
      {!drawer && <h2>{title}</h2>}
      {children}
      <button type="button" class="icon close" aria-label="Close" onClick={onClose}>
        ✕
      </button>
    </dialog>
  );
}
