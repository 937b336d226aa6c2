/** What a viewer would show a player: the face, the dialog with its rows of three buttons, and a line for channel 7. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasUnanswered } from '../api/write-keys.ts';
import { Face } from './face.tsx';
import type { Dialog, HudRequest, Painted } from './hud-reply.ts';

interface HudProps {
  name: string;
  about?: string;
  dialog: Dialog | undefined;
  face?: Painted | undefined;
  /** The label of the button to point out. */
  suggested?: string | undefined;
  /** A page that the HUD has offered. */
  url?: string | undefined;
  busy: boolean;
  onSend(request: HudRequest): void;
}

function TextLine({
  label,
  submit,
  busy,
  onSend,
}: {
  label: string;
  submit: string;
  busy: boolean;
  onSend(text: string): void;
}) {
  const [text, setText] = useState('');
  const sent = useRef(false);
  // What got no answer stays, to be sent again.
  useLayoutEffect(() => {
    if (busy || !sent.current) return;
    sent.current = false;
    if (!hasUnanswered()) setText('');
  }, [busy]);
  function send(event: Event): void {
    event.preventDefault();
    if (busy) return;
    onSend(text);
    sent.current = true;
  }
  return (
    <form class="joined" onSubmit={send}>
      <input
        aria-label={label}
        placeholder={label}
        maxLength={1000}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">{submit}</button>
    </form>
  );
}

export function Hud({ name, about, dialog, face, suggested, url, busy, onSend }: HudProps) {
  const question = useRef<HTMLParagraphElement>(null);
  const clicked = useRef(false);
  // The button that had the focus goes with its dialog.
  useLayoutEffect(() => {
    if (busy || !clicked.current) return;
    clicked.current = false;
    question.current?.focus({ preventScroll: true });
  }, [busy]);
  function send(request: HudRequest): void {
    if (busy) return;
    clicked.current = request.command !== 'type';
    onSend(request);
  }
  return (
    <section class={suggested === undefined ? 'hud' : 'hud next'} aria-label={`${name}'s HUD`} aria-busy={busy}>
      <div class="spread">
        <h2>
          {name} {about && <small>{about}</small>}
        </h2>
        <button type="button" class="small" onClick={() => send({ command: 'menu' })}>
          Touch
        </button>
      </div>
      {face && !dialog && <Face face={face} suggested={suggested} onSend={send} />}
      <p class="lines" ref={question} tabIndex={-1}>
        {dialog?.text ?? (face ? '' : 'Touch the HUD for a menu.')}
      </p>
      {dialog?.buttons.length === 0 && (
        <TextLine
          label="Your answer"
          submit="Answer"
          busy={busy}
          onSend={(text) => send({ command: 'click', token: dialog.token, text })}
        />
      )}
      {dialog && (
        <div class="hud-buttons">
          {dialog.buttons.map(({ label, pick }) => (
            <button
              key={label}
              type="button"
              class={label === suggested ? 'suggested' : undefined}
              // The second half of a double click would land on the next dialog.
              onClick={({ detail }) => detail < 2 && send({ command: 'click', token: dialog.token, pick })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {url?.startsWith('http') && (
        <a href={url} target="_blank" rel="noreferrer">
          Open the page that the HUD offers
        </a>
      )}
      <TextLine
        label="Or type, as after /7"
        submit="Send"
        busy={busy}
        onSend={(text) => send({ command: 'type', text: text.replace(/^\/7\s*/, '') })}
      />
    </section>
  );
}
