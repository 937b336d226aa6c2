/** Names as people type them, and ids and field names as people would say them. */

const UNDIVIDED: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ð: 'd',
  đ: 'd',
  þ: 'th',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
};

/** Words of ASCII with one space between, as most texts are. A search folds thousands. */
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** Text without its case, accents and doubled spaces, for comparing and searching. */
export function folded(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
    .replace(/[ßæœøðđþłıς]/g, (letter) => UNDIVIDED[letter] ?? letter)
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The same for `Red Hand`, `red-hand` and `RedHand`. A name made only of signs keeps them. */
export const nameKey = (name: string): string => folded(name).replace(/[\s'._-]/g, '') || folded(name);

/**
 * An id for something that was given a name, unlike any that is `taken`. `noun` serves a name with no Latin letters.
 */
export function idFor(name: string, taken: readonly string[] = [], noun = 'item'): string {
  const words = folded(name)
    .replaceAll("'", '')
    .slice(0, 40)
    .match(/[a-z0-9]+/g);
  const stem = words?.join('-') ?? noun;
  let id = stem;
  for (let count = 2; taken.includes(id) || id in {}; count++) id = `${stem}-${count}`;
  return id;
}

/** An id that nothing has had, here or in another sim. It starts with the name only so that people can read it. */
export function newId(name: string, noun?: string): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${idFor(name, [], noun)}-${random.toString(36)}`;
}

const SHOUTED = /\b(hp|xp|npc|gm|hud|url|str|dex|con|int|wis|cha)(s?)\b/g;

/** `maxHp` is "Max HP", and `drop-weapon` is "Drop weapon". */
export function plain(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_:]/g, ' ')
    .toLowerCase()
    .replace(SHOUTED, (_, word: string, plural: string) => word.toUpperCase() + plural)
    .replace(/^./, (first) => first.toUpperCase());
}

/** Any stored value on one line, with none of JSON's punctuation. */
export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(inWords).join(', ') || 'none';
  if (typeof value !== 'object' || value === null) return String(value ?? '') || 'none';
  return Object.entries(value)
    .map(([name, inner]) => `${plain(name)}: ${inWords(inner)}`)
    .join('; ');
}
