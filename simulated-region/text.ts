export const byteLength = (text: string): number => Buffer.byteLength(text);

/** At most so many bytes of UTF-8, less any character that the cut would split. */
export function cut(text: string, bytes: number): string {
  if (byteLength(text) <= bytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

/** What the viewer would show as something other than the text itself: a labelled link, or one of its own commands. */
export const linksIn = (text: string): string[] =>
  text.match(/\[(?:https?|secondlife):\/\/\S+\s[^\]]*\]|secondlife:\/\/\/app\/\S+/gi) ?? [];
