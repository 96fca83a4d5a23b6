import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.js";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open while it is mounted. On unmount, focus returns to the element that had it before. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const isMounted = useRef(true);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current!, document.activeElement];
    element.showModal();
    // Screen readers start at the title, and Enter does not activate the Close button.
    heading.current!.focus();
    return () => {
      // The `close` event fires asynchronously. Calling `onClose` for it could close a dialog that was opened since.
      isMounted.current = false;
      element.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog ref={dialog} aria-label={title} onClose={() => isMounted.current && onClose()}>
      <div class="dialog-header">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button class="plain" onClick={onClose} aria-label="Close">
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
