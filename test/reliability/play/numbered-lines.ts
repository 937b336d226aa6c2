/** Two lines can have the same words, so each is given its number to begin with, for hearing.ts to tell them apart. */
export function numbered(lines) {
  const textOf = (store, line) =>
    ['say', 'shout', 'tell'].includes(line.mode) && line.text
      ? `№${lines.lastLine(store) + 1} ${line.text}`
      : line.text;
  return { ...lines, addLine: (store, line, at) => lines.addLine(store, { ...line, text: textOf(store, line) }, at) };
}
