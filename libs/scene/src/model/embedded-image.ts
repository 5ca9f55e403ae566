import { toUint8Array } from 'js-base64';

// TMX can hold an image's bytes in place of its path. TMJ cannot, so there, and in the model, the
// path is a `data:` URL.

const HEAD = /^data:(?:image\/(\w+))?[^,]{0,100};base64,/i;

export const isEmbedded = (image: string) => HEAD.test(image);

export function embeddedImage(format: string | undefined, base64: string): string {
  return `data:${format ? `image/${format}` : ''};base64,${base64.replace(/\s+/g, '')}`;
}

/** The inverse of `embeddedImage`. Undefined for a path. */
export function embeddedParts(image: string): { format?: string; base64: string } | undefined {
  const head = HEAD.exec(image);
  return head ? { format: head[1], base64: image.slice(head[0].length) } : undefined;
}

/** Undefined for a path. Throws if the text is not base64. */
export function embeddedBytes(image: string): Uint8Array | undefined {
  const parts = embeddedParts(image);
  return parts && toUint8Array(parts.base64);
}
