// A session gives a context or a state as JSON, which it cuts short if it is long.

/** JSON as code would have it: `{x: 1, y: 2}`. */
export function readable(json: string): string {
  return json.replace(/"(\w+)":|"(?:[^"\\]|\\.)*"|[,:]/g, (found, key?: string) => {
    if (key) return `${key}: `;
    return found.length === 1 ? `${found} ` : found;
  });
}

/** Each field of an object, with its value in words. Undefined if the text is not a whole object. */
export function fieldsOf(json: string): [name: string, value: string][] | undefined {
  if (!json.startsWith('{') || !json.endsWith('}')) return undefined;
  const fields = Object.entries(JSON.parse(json) as object);
  return fields.map(([name, value]) => [name, readable(JSON.stringify(value))]);
}

/** An object on one line, without its braces. */
export const summaryOf = (json: string) => readable(json).replace(/^\{|\}$/g, '');
