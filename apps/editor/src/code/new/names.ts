import { InputError } from '@isorama/sim-core/error';

const LONGEST = 60;

/** One name, as code and files spell it. */
export interface Spellings {
  camel: string;
  pascal: string;
  kebab: string;
}

const withFirst = (word: string, change: (letter: string) => string) => word.replace(/^./u, change);
const capital = (word: string) => withFirst(word, (letter) => letter.toUpperCase());

/** Makes one word of what a user typed: `night guard` gives `nightGuard`. @throws InputError */
export function spellingsOf(typed: string): Spellings {
  const words =
    typed
      .normalize('NFC')
      .trim()
      .replace(/\.ts$|['’]/gi, '')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const [first = '', ...rest] = words;
  const camel = first.toLowerCase() + rest.map(capital).join('');
  if (!/^\p{L}/u.test(camel)) throw new InputError('Type a name that starts with a letter.');
  if (camel.length > LONGEST) throw new InputError(`A name can have ${LONGEST} letters at most.`);
  const odd = /[^\p{L}\p{Nd}]|\P{ID_Continue}/u.exec(camel + capital(first));
  if (odd) throw new InputError(`A name can have only letters and digits, and not “${odd[0]}”.`);
  return { camel, pascal: words.map(capital).join(''), kebab: words.join('-').toLowerCase() };
}
