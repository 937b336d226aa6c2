/** How much floating text fits a tile. A viewer draws it at one size, in pixels, whatever the window. */

/** DejaVu Sans at 12 pixels, rounded up. */
const WIDTHS: [number, RegExp][] = [
  [4, /[ ,.IJ'ijl·]/],
  [5, /[-!()[\]rt/:;\\f¦›]/],
  [7.5, /["*_`FLck?szPTYaeovxy]/],
  [8, /[$\dEKSbdghnpqu{}]/],
  [9.5, /[A-LN-VX-Z&]/],
  [10.5, /[wM#+<=>^~à-ÿ]/],
];
const WIDEST = 13;

const letterWidth = (letter: string): number => WIDTHS.find(([, letters]) => letters.test(letter))?.[0] ?? WIDEST;

function widthOf(text: string): number {
  let width = 0;
  for (const letter of text) width += letterWidth(letter);
  return width;
}

export function cutToWidth(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let left = width - widthOf('...');
  const kept = [...text].filter((letter) => {
    left -= letterWidth(letter);
    return left >= 0;
  });
  return `${kept.join('').replace(/[ ,]+$/, '')}...`;
}

/** On one line, or else on two, broken between parts. The glue ends the first line, unless it is a dot. */
export function onTwoLines(parts: string[], glue: string, width: number): string[] {
  const over = parts.findIndex((_, at) => at > 0 && widthOf(`${parts.slice(0, at + 1).join(glue)},`) > width);
  if (over < 0) return [parts.join(glue)];
  return [parts.slice(0, over).join(glue) + glue.replace('·', '').trim(), parts.slice(over).join(glue)];
}
