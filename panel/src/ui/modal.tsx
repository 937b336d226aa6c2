import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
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

interface OpenerProps extends Pick<ModalProps, 'title' | 'wide'> {
  label: string;
  look?: string | undefined;
  /** For a screen reader, where several buttons have one label. */
  spoken?: string;
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opener({ label, look, spoken, children, ...modal }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={look} aria-label={spoken} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Modal {...modal} onClose={close}>
          {children(close)}
        </Modal>
      )}
    </>
  );
}
