import MiniSearch from 'minisearch';
import { CONTENTS, type Topic } from '../model';
import { textOf, type Page } from './page';

export interface Hit {
  topic: Topic;
  page: string;
  heading: string;
  /** Some of its words. Those at odd places are what was sought. */
  excerpt: string[];
}

const MAX_HITS = 40;
const EXCERPT = { lead: 40, length: 170 };
/** The API's many short sections would else crowd out the pages that explain them. */
const API_WEIGHT = 0.35;

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
/** `aggroRange` is also found by "aggro range". */
const withParts = (word: string) => [...new Set([word, ...word.split(/(?<=\p{Ll})(?=\p{Lu})/u)])];
/** A plural finds its singular. */
const stemOf = (word: string) => word.toLowerCase().replace(/(?<=..[^s])s$/, '');

/** Makes a function that finds the sections with all of a query's words, best first. */
export function createSearch(pages: readonly Page[]): (query: string) => Hit[] {
  const sections = pages
    .filter(({ path }) => path !== CONTENTS)
    .flatMap(({ title: page, sections }) =>
      sections.map(({ topic, title: heading, tokens }) => {
        const text = tokens
          .slice(1)
          .map((token) => textOf([token]))
          .join(' ')
          .replace(/\s+/g, ' ')
          .trim();
        return { topic, page, heading, text };
      }),
    );
  const index = new MiniSearch({
    fields: ['page', 'heading', 'text'],
    tokenize: wordsOf,
    processTerm: (word) => withParts(word).map(stemOf),
    searchOptions: {
      processTerm: stemOf,
      combineWith: 'AND',
      prefix: (_, place, words) => place === words.length - 1,
      boost: { heading: 4 },
      boostDocument: (id: number) => (sections[id].topic.startsWith('api/') ? API_WEIGHT : 1),
    },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));

  return (query) => {
    const exact = index.search(query);
    // A slip of the finger, or a question with words that the answer lacks.
    const found =
      exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25, combineWith: 'OR' });
    return found.slice(0, MAX_HITS).map(({ id, terms }) => {
      const { text, ...place } = sections[id];
      return { ...place, excerpt: excerptOf(text, terms) };
    });
  };
}

/** Terms hold only letters and digits, so they are safe in a pattern. */
function excerptOf(text: string, terms: string[]): string[] {
  const longestFirst = terms.toSorted((a, b) => b.length - a.length);
  const sought = new RegExp(`((?<![\\p{L}\\p{N}])(?:${longestFirst.join('|')})s?)`, 'iu');
  const start = text.lastIndexOf(' ', Math.max(0, text.search(sought) - EXCERPT.lead)) + 1;
  const end = start + EXCERPT.length;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`.split(
    sought,
  );
}
