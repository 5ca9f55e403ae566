import { IconButton } from '@isorama/ui';
import { IS_MAC, shortcutKeyOf } from '@isorama/ui/keyboard';
import { Command } from 'cmdk';
import { ArrowLeft, ArrowRight, TableOfContents } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { CONTENTS, type Topic } from '../model';
import { useEditor, useShipped } from '../workspace/use-editor';
import { Book } from './book';
import { CodeColours } from './code-block';
import { Loaded } from './loaded';
import { ManualLink } from './manual-link';
import { pathOf, type Listing, type Page } from './page';
import { PageView } from './page-view';
import { SearchResults } from './search-results';
import './manual.css';

export function Manual() {
  const { reading } = useEditor();
  const book = Book.of(useShipped().manual);
  const { visits, index, focus } = useStore(reading.state);
  const visit = visits[index];
  // Results show until the reader goes anywhere.
  const [typed, setTyped] = useState({ query: '', visit });
  const query = typed.visit === visit ? typed.query : '';
  const setQuery = (query: string) => setTyped({ query, visit });
  const isSearching = query.trim() !== '';
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (focus !== 'search') return;
    const frame = requestAnimationFrame(() => {
      field.current?.focus();
      field.current?.select();
      reading.state.setState({ focus: undefined });
    });
    return () => cancelAnimationFrame(frame);
  }, [focus, reading]);

  const load = useCallback(async () => {
    const [page, contents] = await Promise.all([book.page(pathOf(visit.topic)), book.contents()]);
    return { page, contents, visit };
  }, [book, visit]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // On macOS, Option and an arrow move by a word in a field.
    if (step && event.altKey && !(IS_MAC && event.target === field.current)) reading.turn(step);
    else if ((event.ctrlKey || event.metaKey) && shortcutKeyOf(event.nativeEvent) === 'f')
      reading.state.setState({ focus: 'search' });
    else if (event.key === 'Escape' && query) setQuery('');
    else return;
    event.preventDefault();
  }

  return (
    <div className="manual" onKeyDown={onKeyDown}>
      <CodeColours />
      <div className="manual-bar">
        <IconButton
          icon={ArrowLeft}
          label="Back"
          shortcut="Alt+←"
          disabled={index === 0}
          onClick={() => reading.turn(-1)}
        />
        <IconButton
          icon={ArrowRight}
          label="Forward"
          shortcut="Alt+→"
          disabled={index === visits.length - 1}
          onClick={() => reading.turn(1)}
        />
        <IconButton icon={TableOfContents} label="Contents" onClick={() => reading.go(CONTENTS)} />
        <Command label="Search the manual" shouldFilter={false} vimBindings={false} loop>
          <Command.Input
            ref={field}
            className="field"
            placeholder="Search the manual"
            value={query}
            onValueChange={setQuery}
          />
          <Command.List label="Results" hidden={!isSearching}>
            {isSearching && <SearchResults {...{ book, query }} />}
          </Command.List>
        </Command>
      </div>
      <div className="manual-body" inert={isSearching}>
        <Loaded what={pathOf(visit.topic)} load={load}>
          {({ page, contents, visit }) => (
            <>
              <Outline {...{ page, contents }} topic={visit.topic} />
              <PageView {...{ page, visit }} />
            </>
          )}
        </Loaded>
      </div>
    </div>
  );
}

/** The contents, with the open page's headings. It shows where the dock is wide enough. */
function Outline({ contents, page, topic }: { contents: Listing[]; page: Page; topic: Topic }) {
  const headings = page.sections.filter(({ depth }) => depth === 2);
  return (
    <nav className="manual-outline" aria-label="Contents">
      {contents.map(({ title, entries }) => (
        <section key={title}>
          <strong>{title}</strong>
          {entries.map((entry) => (
            <div key={entry.topic}>
              <ManualLink topic={entry.topic} aria-current={entry.topic === page.path && 'page'}>
                {entry.title}
              </ManualLink>
              {entry.topic === page.path &&
                headings.map((heading) => (
                  <ManualLink
                    key={heading.topic}
                    className="manual-subheading"
                    topic={heading.topic}
                    aria-current={heading.topic === topic && 'location'}
                  >
                    {heading.title}
                  </ManualLink>
                ))}
            </div>
          ))}
        </section>
      ))}
    </nav>
  );
}
