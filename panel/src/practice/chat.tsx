import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatLine } from './practice-table.ts';

export function Chat({ lines, empty }: { lines: ChatLine[]; empty: string }) {
  const box = useRef<HTMLDivElement>(null);
  const last = lines.at(-1)?.n;
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [last]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <div class="chat" role="log" aria-label="Chat" tabIndex={0} ref={box}>
      {lines.length === 0 && <p class="private">{empty}</p>}
      {lines.map(({ n, text, to }) => (
        <p key={n} class={to ? 'private' : undefined}>
          {to && `To ${to}: `}
          {text}
        </p>
      ))}
    </div>
  );
}
