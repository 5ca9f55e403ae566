/** Makes a list's keys distinct, by numbering each among those equal to it. */
export function distinctKeys(keys: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return keys.map((key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return `${count} ${key}`;
  });
}

/** What tells a record from its siblings across an edit. Those with nothing pair up in order. */
export function identityOf(fields: Record<string, unknown>, isChunk: boolean): string {
  return `${isChunk ? [fields.x, fields.y] : (fields.id ?? fields.firstgid ?? fields.name ?? '')}`;
}

/** The spaces that start the line on which `offset` lies. */
export function indentAt(text: string, offset: number): string {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

export const newlineOf = (text: string) => /\r?\n/.exec(text)?.[0] ?? '\n';
