import { useEffect, useState } from 'preact/hooks';

const TYPING_MS = 250;

interface SearchProps {
  label: string;
  initial?: string;
  onSearch(text: string): void;
}

/** Reports what was typed once the typing pauses. */
export function Search({ label, initial = '', onSearch }: SearchProps) {
  const [text, setText] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, onSearch]);
  return (
    <input
      type="search"
      class="search"
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={text}
      onInput={(event) => setText(event.currentTarget.value)}
    />
  );
}
