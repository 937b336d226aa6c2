/** Joins the parts that are there, each as a sentence: what people type often lacks its full stop. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.!?:]["')]?$/.test(part) ? part : `${part}.`] : [])).join(' ');
}
