type Tags = HTMLElementTagNameMap;
export type Child = Node | string | false | undefined;

/** A new element. A child that is a string is always text. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** One of the page's own elements. */
export const find = <Found extends HTMLElement>(selector: string) =>
  document.querySelector(selector) as Found;

/** Gives a function that fills `parent` from some plain data, but only when that has changed. */
export function redrawn<Data>(parent: HTMLElement, draw: (data: Data) => Child[]) {
  let shown: string | undefined;
  return (data: Data) => {
    const key = JSON.stringify(data);
    if (key === shown) return;
    shown = key;
    parent.replaceChildren(...element('div', {}, ...draw(data)).childNodes);
  };
}
