/** A line that says how an action went. Good news fades; bad news stays until it is dismissed. */
import { useEffect, useState } from 'preact/hooks';

interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

const SHOWN_MS = 5000;

let show: (toast: Toast) => void = () => {};

export const toast = (text: string, tone: Toast['tone'] = 'good'): void => show({ text, tone });

export function Toasts() {
  const [current, setCurrent] = useState<Toast>();
  show = setCurrent;
  useEffect(() => {
    const timer = current?.tone === 'good' ? setTimeout(() => setCurrent(undefined), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [current]);
  return (
    <div class="toasts" role="status">
      {current && (
        <p class={current.tone}>
          {current.text}
          <button type="button" onClick={() => setCurrent(undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}
