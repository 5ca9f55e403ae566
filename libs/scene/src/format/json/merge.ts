import { sameValue } from '../../model/same-value';
import { distinctKeys, identityOf, indentAt, newlineOf } from '../merging';
import { isRaw, type Raw } from '../records/codec';
import { TileBlock } from '../tile-data';
import { skipValue } from './parse';
import { printJson, type JsonStyle } from './print';

interface Span {
  readonly start: number;
  readonly end: number;
}

/** A member or an item. Its value is the span; `lead` runs from the comma before it to the value. */
interface Entry extends Span {
  readonly key: string;
  readonly lead: string;
  /** The space between the value and the comma after it. */
  readonly trail: string;
}

/** Makes in `text`, which must be valid, the changes that turn `base` into `next`. */
export function mergeJson(text: string, base: Raw, next: Raw): string {
  const start = text.indexOf('{');
  const end = text.lastIndexOf('}') + 1;
  const merged = new Merger(text, { start, end }).value({ start, end }, base, next);
  return text.slice(0, start) + merged + text.slice(end);
}

class Merger {
  readonly #style: JsonStyle;

  constructor(
    private readonly text: string,
    root: Span,
  ) {
    const body = text.slice(root.start, root.end);
    const step = /\n([ \t]*)/.exec(body)?.[1];
    this.#style = {
      newline: step === undefined ? '' : newlineOf(body),
      step: step ?? '',
      colon: /"\s*:( ?)/.exec(body)?.[1] ? ': ' : ':',
    };
  }

  value(span: Span, base: unknown, next: unknown): string {
    const source = this.text.slice(span.start, span.end);
    if (sameValue(base, next)) return source;
    if (next instanceof TileBlock) {
      const listed = source[0] === '[' && /\d/.test(source);
      if (listed && base instanceof TileBlock && next.fits(base)) {
        return next.patchList(source, base);
      }
    } else if (source[0] === '{' && isRaw(base) && isRaw(next)) {
      return this.#object(span, base, next);
    } else if (source[0] === '[' && Array.isArray(base) && Array.isArray(next) && isRaw(next[0])) {
      const entries = this.#entries(span);
      if (base.length > 0 && entries.length === base.length) {
        return this.#array(span, entries, base, next);
      }
    }
    return printJson(next, this.#indentAt(span.start), this.#style);
  }

  #object(span: Span, base: Raw, next: Raw): string {
    const entries = this.#entries(span);
    if (entries.length === 0) return printJson(next, this.#indentAt(span.start), this.#style);
    const member = (raw: Raw, key: string) => (Object.hasOwn(raw, key) ? raw[key] : undefined);
    const changed = (key: string) => !sameValue(member(base, key), member(next, key));
    const parts = entries
      .filter(({ key }) => !changed(key) || member(next, key) !== undefined)
      .map((entry) => {
        const { key, lead, trail } = entry;
        return {
          key,
          text: lead + this.value(entry, member(base, key), member(next, key)) + trail,
        };
      });
    const gap = this.#gapOf(entries);
    for (const key of Object.keys(next).sort()) {
      if (next[key] === undefined || entries.some((entry) => entry.key === key)) continue;
      if (!changed(key)) continue;
      const value = this.#printAfter(gap, span, next[key]);
      const after = parts.findIndex((part) => part.key > key);
      const text = gap + JSON.stringify(key) + this.#style.colon + value;
      parts.splice(after < 0 ? parts.length : after, 0, { key, text });
    }
    const texts = parts.map(({ text }) => text);
    return this.#join(span, entries, texts);
  }

  #array(span: Span, entries: Entry[], base: unknown[], next: unknown[]): string {
    const keysOf = (items: unknown[]) =>
      distinctKeys(items.map((item) => (isRaw(item) ? identityOf(item, isChunk(item)) : '')));
    const places = new Map(keysOf(base).map((key, i) => [key, i]));
    const gap = this.#gapOf(entries);
    const parts = keysOf(next).map((key, i) => {
      const place = places.get(key);
      if (place === undefined) {
        return gap + this.#printAfter(gap, span, next[i]);
      }
      const entry = entries[place];
      const lead = place === 0 && i > 0 ? gap : entry.lead;
      return lead + this.value(entry, base[place], next[i]) + entry.trail;
    });
    return this.#join(span, entries, parts);
  }

  #printAfter(gap: string, container: Span, value: unknown): string {
    const ownLine = gap.includes('\n');
    const indent = ownLine ? indentAt(gap, gap.length) : this.#indentAt(container.start);
    return printJson(value, indent, this.#style);
  }

  /** The space that this container puts after a comma. */
  #gapOf(entries: Entry[]): string {
    return spaceOf(entries[entries.length - 1].lead);
  }

  /** Keeps the space inside both brackets, whichever entries now come first and last. */
  #join(span: Span, entries: Entry[], parts: string[]): string {
    const opening = this.text[span.start] + spaceOf(entries[0].lead);
    const closing = this.text.slice(entries[entries.length - 1].end, span.end);
    return opening + parts.join(',').trimStart() + closing;
  }

  #entries({ start, end }: Span): Entry[] {
    const { text } = this;
    const skipSpace = (at: number) => {
      while (text.charCodeAt(at) <= 32) at++;
      return at;
    };
    const entries: Entry[] = [];
    for (let from = start + 1; skipSpace(from) < end - 1;) {
      let [at, key] = [skipSpace(from), ''];
      if (text[start] === '{') {
        const keyEnd = skipValue(text, at);
        key = JSON.parse(text.slice(at, keyEnd));
        at = skipSpace(skipSpace(keyEnd) + 1);
      }
      const valueEnd = skipValue(text, at);
      const comma = skipSpace(valueEnd);
      const trail = text[comma] === ',' ? text.slice(valueEnd, comma) : '';
      entries.push({ key, lead: text.slice(from, at), start: at, end: valueEnd, trail });
      from = comma + 1;
    }
    return entries;
  }

  #indentAt(offset: number): string {
    return this.#style.newline ? indentAt(this.text, offset) : '';
  }
}

const spaceOf = (lead: string) => lead.slice(0, lead.length - lead.trimStart().length);
const isChunk = (item: Raw) => item.data instanceof TileBlock && !item.type;
