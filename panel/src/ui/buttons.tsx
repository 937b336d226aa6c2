import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { failureOf } from '../api/request.ts';
import { useAction } from '../api/use-action.ts';
import { toast } from './toast.tsx';

export type Look = 'primary' | 'danger' | 'small' | 'small danger';

interface DoProps {
  look?: Look;
  work(): Promise<unknown>;
  done?: string;
  children: ComponentChildren;
}

/** A button that acts at once. */
export function Do({ look, work, done, children }: DoProps) {
  const { busy, run } = useAction();
  const report = (): Promise<unknown> =>
    work().then(
      () => done && toast(done),
      (error: unknown) => toast(failureOf(error).message, 'bad'),
    );
  return (
    <button type="button" class={look} aria-busy={busy} onClick={() => run(report)}>
      {children}
    </button>
  );
}

/** The Clipboard API exists only on https and localhost, and a new server is often on neither. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return copied;
  }
}

export function Copy({ text, what, look }: { text: string; what: string; look?: Look }) {
  const copy = async (): Promise<void> =>
    (await copyText(text))
      ? toast(`Copied ${what}.`)
      : toast('This browser does not allow copying from a button.', 'bad');
  return (
    <button type="button" class={look} aria-label={`Copy ${what}`} onClick={copy}>
      Copy
    </button>
  );
}

/** A link or a code to hand on. */
export function Handout({ label, text }: { label: string; text: string }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="joined">
        <input id={id} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        <Copy text={text} what={`the ${label.toLowerCase()}`} look="primary" />
      </div>
    </div>
  );
}

export function saveFile(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FilePicker({ label, accept, onPick }: { label: string; accept?: string; onPick(file: File): void }) {
  const pick = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) onPick(file);
    // So that the same file, once corrected, can be chosen again.
    input.value = '';
  };
  return (
    <label class="file-picker">
      <input type="file" accept={accept} onChange={(event) => pick(event.currentTarget)} />
      {label}
    </label>
  );
}
