import { sameValue } from '../../model/same-value';
import { distinctKeys, identityOf, newlineOf } from '../merging';
import type { TileBlock } from '../tile-data';
import { isLayerTag } from './mapping';
import type { SourceElement } from './parse';
import {
  printContent,
  printElement,
  printTile,
  printValue,
  type Element,
  type XmlStyle,
} from './print';

/** Makes in `text` the changes that turn `base` into `next`. */
export function mergeXml(text: string, root: SourceElement, base: Element, next: Element): string {
  const style: XmlStyle = {
    newline: newlineOf(text),
    step: /^\r?\n([ \t]*)/.exec(text.slice(root.contentStart))?.[1] ?? ' ',
    emptyEnd: / ?\/>/.exec(text)?.[0] ?? '/>',
  };
  const merged = new Merger(text, style).element(root, base, next, '');
  return text.slice(0, root.start) + merged + text.slice(root.end);
}

/** These have several spellings, and are small, so a changed one is written anew. */
const WHOLE = new Set(['property', 'text']);
const ATTRIBUTE = /(\s+)([^\s=]+)(\s*=\s*)("[^"]*"|'[^']*')/g;

/** A child in the source, with the space and comments before it. */
interface Slot {
  readonly source: SourceElement;
  readonly lead: string;
  readonly base?: Element;
}

class Merger {
  constructor(
    private readonly text: string,
    private readonly style: XmlStyle,
  ) {}

  element(source: SourceElement, base: Element, next: Element, indent: string): string {
    const { text, style } = this;
    if (sameValue(base, next)) return text.slice(source.start, source.end);
    if (WHOLE.has(next.tag) || base.text !== next.text) return printElement(next, indent, style);
    const opening = mergeAttributes(text.slice(source.start, source.contentStart), base, next);
    const content =
      base.tiles || next.tiles
        ? this.#tiles(source, base.tiles, next, indent)
        : this.#children(source, base, next, indent);
    const emptied = content.trim() === '' && base.children.length > 0;
    if (source.contentStart < source.end) {
      if (emptied) return opening.slice(0, -1).trimEnd() + style.emptyEnd;
      return opening + content + text.slice(source.contentEnd, source.end);
    }
    return content ? `${opening.slice(0, -2).trimEnd()}>${content}</${next.tag}>` : opening;
  }

  #tiles(source: SourceElement, before: TileBlock | undefined, next: Element, indent: string) {
    const content = this.text.slice(source.contentStart, source.contentEnd);
    const after = next.tiles;
    if (sameValue(before, after)) return content;
    // A comment or an entity among the tiles would throw the count out.
    if (before && after?.fits(before) && /\S/.test(content) && !/<[!?]|&/.test(content)) {
      const { encoding } = after.storage;
      if (encoding === 'csv') return after.patchList(content, before);
      if (encoding === 'base64') return content.replace(/\S(.*\S)?/s, after.base64());
      if (source.gids?.length === after.gids.length && !content.includes('</')) {
        let i = -1;
        return content.replace(/<tile[^>]*>/g, (tile) =>
          after.gids[++i] === before.gids[i] ? tile : printTile(after.gids[i], this.style),
        );
      }
    }
    return printContent(next, indent, this.style);
  }

  /**
   * Siblings of one kind take the places that their kind had, in their new order. A new one goes
   * after the sibling before it. Children that the base does not know stay where they are.
   */
  #children(source: SourceElement, base: Element, next: Element, indent: string): string {
    const { newline, step } = this.style;
    const slots = this.#slotsOf(source, base);
    const keys = keysOf(next.children);
    const wanted = new Set(keys);
    const lead = /\r?\n[ \t]*$/.exec(slots.values().next().value?.lead ?? '')?.[0];
    const inner = lead?.replace(/\r?\n/, '') ?? indent + step;

    // Each slot has three places in the output: before it, itself, and after it.
    const output: string[] = Array(slots.size * 3 + 1).fill('');
    const free = new Map<string, number[]>();
    [...slots].forEach(([key, slot], i) => {
      const kind = kindOf(slot.source.tag);
      if (!free.has(kind)) free.set(kind, []);
      if (wanted.has(key)) free.get(kind)?.push(i * 3 + 2);
      else if (slot.base) output[i * 3 + 2] = slot.lead.trimEnd();
      else output[i * 3 + 2] = slot.lead + this.text.slice(slot.source.start, slot.source.end);
    });
    for (const places of free.values()) places.reverse();

    let [cursor, lastKind] = [0, ''];
    next.children.forEach((child, i) => {
      const [slot, kind] = [slots.get(keys[i]), kindOf(child.tag)];
      const places = free.get(kind) ?? [];
      if (slot) {
        const before = slot.base ?? { tag: child.tag, attributes: {}, children: [] };
        cursor = places.pop() ?? cursor;
        output[cursor++] += slot.lead + this.element(slot.source, before, child, inner);
      } else {
        if (kind !== lastKind && places.length > 0) cursor = places[places.length - 1] - 1;
        output[cursor] += newline + inner + printElement(child, inner, this.style);
      }
      lastKind = kind;
    });

    const end = source.children.at(-1)?.end ?? source.contentStart;
    const tail = this.text.slice(end, source.contentEnd);
    const opened = slots.size === 0 && next.children.length > 0;
    return output.join('') + (opened ? tail.trimEnd() + newline + indent : tail);
  }

  /** The base came from the source, so the nth child of a tag in one is the nth in the other. */
  #slotsOf(source: SourceElement, base: Element): Map<string, Slot> {
    const ordinals = (children: readonly { tag: string }[]) =>
      distinctKeys(children.map(({ tag }) => `${tag} `));
    const baseKeys = keysOf(base.children);
    const places = new Map(ordinals(base.children).map((ordinal, i) => [ordinal, i]));
    const slots = new Map<string, Slot>();
    let end = source.contentStart;
    ordinals(source.children).forEach((ordinal, i) => {
      const [child, place = -1] = [source.children[i], places.get(ordinal)];
      const lead = this.text.slice(end, child.start);
      slots.set(baseKeys[place] ?? ordinal, { source: child, lead, base: base.children[place] });
      end = child.end;
    });
    return slots;
  }
}

const kindOf = (tag: string) => (isLayerTag(tag) ? 'layer' : tag);

function keysOf(children: readonly Element[]): string[] {
  return distinctKeys(
    children.map(({ tag, attributes }) => `${tag} ${identityOf(attributes, tag === 'chunk')}`),
  );
}

/** A new attribute goes after the one that Tiled would write before it. */
function mergeAttributes(opening: string, base: Element, next: Element): string {
  const changed = (name: string) => base.attributes[name] !== next.attributes[name];
  const present = new Set(Array.from(opening.matchAll(ATTRIBUTE), (match) => match[2]));
  const added = new Map<string, string>();
  let previous = '';
  for (const [name, value] of Object.entries(next.attributes)) {
    if (present.has(name)) previous = name;
    else if (value !== undefined && changed(name)) {
      added.set(previous, `${added.get(previous) ?? ''} ${name}=${printValue(value)}`);
    }
  }
  const nameEnd = next.tag.length + 1;
  const rest = opening.slice(nameEnd).replace(ATTRIBUTE, (whole, space, name, equals) => {
    const value = next.attributes[name];
    const rewritten = value === undefined ? '' : space + name + equals + printValue(value);
    return (changed(name) ? rewritten : whole) + (added.get(name) ?? '');
  });
  return opening.slice(0, nameEnd) + (added.get('') ?? '') + rest;
}
