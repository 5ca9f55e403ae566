/** What the name of a link's property says: `on.<signal>.<action>`. */
export interface LinkName {
  readonly signal: string;
  /** When the property refers to an instance: the key of the target within that. */
  readonly inner?: string;
  readonly action: string;
}

const LINK = /^on\.([^.]+)\.(?:(\d[\d/]*)\.)?([^.\d][^.]*)(?:\.\d+)?$/i;

/** Whether a property is meant as a link, well spelt or not. */
export const isLinkName = (name: string): boolean => /^\s*on\./i.test(name);

export function parseLinkName(name: string): LinkName | undefined {
  const [, signal, inner, action] = LINK.exec(name.trim()) ?? [];
  return signal
    ? { signal: signal.trim(), action: action.trim(), ...(inner && { inner }) }
    : undefined;
}

/** The first name for such a link that is free. Further targets add `.2`, `.3` and so on. */
export function freeLinkName(link: LinkName, isTaken: (name: string) => boolean): string {
  const plain = ['on', link.signal, link.inner, link.action].filter(Boolean).join('.');
  let name = plain;
  for (let number = 2; isTaken(name); number++) name = `${plain}.${number}`;
  return name;
}
