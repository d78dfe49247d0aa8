import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/text.ts";
import { IconButton } from "./button.tsx";

interface DialogProps {
  class?: string;
  title: string;
  /** Beside the title. */
  tabs?: ComponentChildren;
  /** Called after Escape, B, the close button or a click outside. Stop rendering the dialog then. */
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ class: className = "", title, tabs, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag that ends outside, as in selecting text, is a click there too.
  const wasPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      ref={dialog}
      class={`sheet ${className}`}
      aria-label={title}
      // It comes a frame late, when this dialog may have given way to another.
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        wasPressedOutside.current = isOutside(event);
      }}
      onClick={(event) => wasPressedOutside.current && isOutside(event) && event.currentTarget.close()}
    >
      <header>
        <h2>{title}</h2>
        {tabs}
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

function isOutside({
  target,
  currentTarget: dialog,
  clientX,
  clientY,
}: TargetedMouseEvent<HTMLDialogElement>): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}
