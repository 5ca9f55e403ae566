import { useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Visit } from '../model';
import { useEditor } from '../workspace/use-editor';
import { Markdown } from './markdown';
import type { Page } from './page';

/** A page, scrolled to a visit's heading, or to where the reader left it. */
export function PageView({ page, visit }: { page: Page; visit: Visit }) {
  const { reading } = useEditor();
  const article = useRef<HTMLElement>(null);
  const isCurrent = useStore(reading.state, ({ visits, index }) => visits[index] === visit);
  const wantsFocus = useStore(reading.state, ({ focus }) => focus === 'page') && isCurrent;

  useLayoutEffect(() => {
    const element = article.current;
    if (!element) return;
    const scroll = () => {
      element.scrollTop = visit.scrollTopPx ?? sectionOf(element, visit)?.offsetTop ?? 0;
    };
    scroll();
    // Pictures that arrive, and a dock that is still opening, move the heading.
    const observer = new ResizeObserver(scroll);
    observer.observe(element.children[0]);
    // From the reader's first move, the place is theirs.
    const moved = new AbortController();
    const follow = () => {
      observer.disconnect();
      const remember = () => reading.remember(visit, element.scrollTop);
      element.addEventListener('scroll', remember, moved);
    };
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      element.addEventListener(type, follow, { signal: moved.signal, once: true, passive: true });
    return () => {
      observer.disconnect();
      moved.abort();
    };
  }, [reading, visit]);

  useEffect(() => {
    const element = article.current;
    if (!wantsFocus || !element) return;
    const frame = requestAnimationFrame(() => {
      (sectionOf(element, visit) ?? element).focus({ preventScroll: true });
      reading.state.setState({ focus: undefined });
    });
    return () => cancelAnimationFrame(frame);
  }, [reading, visit, wantsFocus]);

  return (
    <article className="manual-page" ref={article} tabIndex={0} aria-label={page.title}>
      <div>
        <Markdown page={page} />
      </div>
    </article>
  );
}

const sectionOf = (article: HTMLElement, { topic }: Visit) =>
  article.querySelector<HTMLElement>(`[data-topic="${CSS.escape(topic)}"]`);
