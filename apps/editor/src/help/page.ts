import { lexer, type MarkedToken, type Token } from 'marked';
import { dirname, join } from 'pathe';
import type { Topic } from '../model';

/** A heading, and all that follows it up to the next. */
export interface Section {
  topic: Topic;
  anchor: string;
  title: string;
  /** 1 for the page's title. */
  depth: number;
  /** The heading is the first. */
  tokens: Token[];
}

export interface Page {
  path: string;
  title: string;
  sections: Section[];
}

/** A list under a heading, whose items each read `[Title](link): what it is`. */
export interface Listing {
  title: string;
  entries: { title: string; topic: Topic; about: string }[];
}

export const pathOf = (topic: Topic) => topic.split('#')[0];

export function parsePage(path: string, markdown: string): Page {
  const sections: Section[] = [];
  const uses = new Map<string, number>();
  for (const token of lexer(markdown.replace(/^\uFEFF/, ''))) {
    if (token.type === 'heading') {
      const title = textOf([token]);
      // As GitHub names them, so that one link serves there and here.
      const slug = title
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-');
      const earlier = uses.get(slug) ?? 0;
      uses.set(slug, earlier + 1);
      const anchor = earlier > 0 ? `${slug}-${earlier}` : slug;
      sections.push({ topic: `${path}#${anchor}`, anchor, title, depth: token.depth, tokens: [] });
    }
    sections.at(-1)?.tokens.push(token);
  }
  return { path, title: sections[0]?.title ?? path, sections };
}

/** A file of `docs/` that is not a page, such as a program that a page links to. */
export const parseCode = (path: string, code: string) =>
  parsePage(path, `# ${path}\n\n~~~~${path.split('.').at(-1)}\n${code}\n~~~~`);

/** The words that tokens show. */
export function textOf(tokens: readonly Token[]): string {
  const wordsOf = (token: MarkedToken): string => {
    if (token.type === 'html' || token.type === 'space') return ' ';
    if (token.type === 'list') return token.items.map(wordsOf).join(' ');
    if (token.type === 'table')
      return token.rows
        .flatMap((row) => row.map((cell) => textOf(cell.tokens)))
        .filter(Boolean)
        .join(' · ');
    if ('tokens' in token && token.tokens) return textOf(token.tokens);
    return 'text' in token ? token.text : '';
  };
  return (tokens as MarkedToken[]).map(wordsOf).join('');
}

/** Where a link on a page leads, from `docs/`. */
export function resolveLink(pagePath: string, href: string): Topic {
  return href.startsWith('#') ? pagePath + href : join(dirname(pagePath), href);
}

export function listingsOf({ path, sections }: Page): Listing[] {
  const listings = sections.map(({ title, tokens }) => {
    const items = (tokens as MarkedToken[]).flatMap((one) =>
      one.type === 'list' ? one.items : [],
    );
    const entries = items.flatMap((item) => {
      const [line] = item.tokens as MarkedToken[];
      const [link, ...rest] = (('tokens' in line && line.tokens) || []) as MarkedToken[];
      if (link?.type !== 'link') return [];
      const about = textOf(rest).replace(/^: (.)/, (_, first: string) => first.toUpperCase());
      return { title: textOf([link]), topic: resolveLink(path, link.href), about };
    });
    return { title, entries };
  });
  return listings.filter(({ entries }) => entries.length > 0);
}
