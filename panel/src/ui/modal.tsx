import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { mayLeave } from './slips.ts';

export const DIALOG_CLOSED = 'obelisk-dialog-closed';

interface ModalProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside it, and closes it on Escape. */
export function Modal({ title, wide, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to the button that opened it.
    return () => {
      element?.close();
      dispatchEvent(new Event(DIALOG_CLOSED));
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? 'wide' : undefined}
      aria-labelledby={id}
      onClose={onClose}
      onCancel={(event) =>
        event.target === event.currentTarget && !mayLeave(event.currentTarget) && event.preventDefault()
      }
    >
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}
