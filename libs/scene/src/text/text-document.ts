import { InputError } from '@isorama/sim-core/error';
import { Document, type Content, type EditOptions } from '../document/document';
import type { Kind } from '../format/kinds';
import type { Asset } from '../project/assets';

export const MAX_TEXT_BYTES = 4 << 20;

export interface TextData {
  /** Exactly as it is saved, with its byte-order mark and its own line endings. */
  readonly text: string;
}

/** Its places count in a document's `text` as it was before any of the changes made with it. */
export interface TextChange {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export const TEXT: Kind<TextData> = {
  name: 'text',
  decode: ({ text }) => ({ text: String(text) }),
  encode: ({ text }) => ({ text }),
};

const MARK = '\uFEFF';
const LINE_END = /\r\n?|\n/g;

const plain = (text: string) => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** @throws InputError if a file of this size is too large to edit. */
export function checkTextSize(path: string, bytes: number): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  throw new InputError(`${path}: the editor’s limit for text is ${MAX_TEXT_BYTES >> 20} MB.`);
}

/** @throws InputError for a file that could not be saved again as it is. */
export function readTextFile(path: string, bytes: Uint8Array): Content<TextData> {
  checkTextSize(path, bytes.length);
  const refusal = new InputError(
    `${path}: it is not UTF-8 text. Save it as UTF-8 to edit it here.`,
  );
  // UTF-16 with no byte-order mark would otherwise pass for UTF-8.
  if (bytes.includes(0)) throw refusal;
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return { data: { text }, source: { text, format: 'json' } };
  } catch {
    throw refusal;
  }
}

/** The one change that makes `after` of `before`: all between their common start and end. */
export function changeBetween(before: string, after: string): TextChange {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** A file of code or JSON. A save keeps every byte that was not edited. */
export class TextDocument extends Document<TextData> {
  #text?: string;

  constructor(_: unknown, path: string, content: Content<TextData>) {
    super(path, TEXT, content);
  }

  /** With no byte-order mark, and with `\n` for each line's end. */
  get text(): string {
    return (this.#text ??= plain(this.data.text));
  }

  /** Makes changes, which are in order and do not overlap. New lines end as the first one does. */
  change(name: string, changes: readonly TextChange[], options?: EditOptions): void {
    const saved = this.data.text;
    const lineEnd = saved.match(/\r\n?|\n/)?.[0] ?? '\n';
    const placeOf = placesIn(saved);
    const placed = changes.map(({ from, to, insert }) => {
      return { from: placeOf(from), to: placeOf(to), insert: insert.replace(LINE_END, lineEnd) };
    });
    this.edit(
      name,
      (tx) => {
        for (const { from, to, insert } of placed.reverse()) {
          const { text } = this.data;
          const after = keptApart(text[from - 1], insert, text[to]);
          const before = text.slice(from, to);
          if (before !== after) tx.run({ op: 'splice', at: from, before, after });
        }
        this.#checkReadable();
      },
      options,
    );
  }

  /** Gives the file other text, as one undo step. */
  setText(name: string, text: string): void {
    this.change(name, [changeBetween(this.text, plain(text))]);
  }

  override serialize(): string {
    return this.data.text;
  }

  assets(): Asset[] {
    return [];
  }

  invalidate(): void {
    this.#text = undefined;
  }

  /** No edit may leave a file, or a draft of it, that could not be opened again. */
  #checkReadable(): void {
    const { text } = this.data;
    if (text.includes('\0')) throw new InputError(`${this.path}: text cannot hold a zero byte.`);
    // A UTF-16 unit is three bytes at most.
    if (3 * text.length > MAX_TEXT_BYTES)
      checkTextSize(this.path, new TextEncoder().encode(text).length);
  }
}

/** Finds places of the plain text in the saved one. They must be asked for in order. */
function placesIn(saved: string): (place: number) => number {
  let skipped = saved.startsWith(MARK) ? 1 : 0;
  let pair = saved.indexOf('\r\n');
  return (place) => {
    for (; pair >= 0 && pair < place + skipped; skipped++) pair = saved.indexOf('\r\n', pair + 2);
    return place + skipped;
  };
}

/** A line that ends in `\r` alone must not come to share one ending with a `\n` after it. */
function keptApart(left: string | undefined, insert: string, right: string | undefined): string {
  const head = left === '\r' && (insert[0] ?? right) === '\n' ? '\n' : '';
  const tail = insert.endsWith('\r') && right === '\n' ? '\n' : '';
  return head + insert + tail;
}
