import { Command } from 'cmdk';
import { useCallback } from 'react';
import { useEditor } from '../workspace/use-editor';
import type { Book } from './book';
import { Loaded } from './loaded';
import { createSearch, type Hit } from './search';

const searches = new WeakMap<Book, (query: string) => Hit[]>();

/** Reads every page, at the first search. */
async function searchOf(book: Book) {
  const pages = await book.pages();
  const search = searches.get(book) ?? createSearch(pages);
  searches.set(book, search);
  return search;
}

export function SearchResults({ book, query }: { book: Book; query: string }) {
  const load = useCallback(async () => searches.get(book) ?? searchOf(book), [book]);
  return (
    <Loaded what="the manual" load={load}>
      {(search) => <Hits hits={search(query)} />}
    </Loaded>
  );
}

function Hits({ hits }: { hits: Hit[] }) {
  const { reading } = useEditor();
  if (hits.length === 0) return <p className="muted">Nothing matches.</p>;
  return hits.map(({ topic, page, heading, excerpt }) => (
    <Command.Item key={topic} value={topic} onSelect={() => reading.go(topic)}>
      <strong>{heading}</strong> {page !== heading && <span className="muted">{page}</span>}
      <p>{excerpt.map((words, at) => (at % 2 ? <mark key={at}>{words}</mark> : words))}</p>
    </Command.Item>
  ));
}
