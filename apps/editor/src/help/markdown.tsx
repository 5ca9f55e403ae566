import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, memo, type ReactNode } from 'react';
import { useShipped } from '../workspace/use-editor';
import { CodeBlock } from './code-block';
import { ManualLink } from './manual-link';
import { resolveLink, type Page } from './page';

/** A page as elements. Of HTML it has only `<br>`, which a table's cell may need. */
export const Markdown = memo(function Markdown({ page }: { page: Page }) {
  const { manual } = useShipped();

  const all = (tokens: readonly Token[]) =>
    (tokens as MarkedToken[]).map((token, index) => <Fragment key={index}>{one(token)}</Fragment>);

  const row = (cells: Tokens.TableCell[], key = 0) => (
    <tr key={key}>
      {cells.map(({ header, align, tokens }, key) =>
        createElement(
          header ? 'th' : 'td',
          { key, style: { textAlign: align ?? undefined } },
          all(tokens),
        ),
      )}
    </tr>
  );

  function one(token: MarkedToken): ReactNode {
    switch (token.type) {
      case 'heading':
        // The editor's own title is the window's h1.
        return createElement(`h${Math.min(token.depth + 1, 6)}`, null, all(token.tokens));
      case 'paragraph':
        return <p>{all(token.tokens)}</p>;
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return createElement(token.type, null, all(token.tokens));
      case 'br':
      case 'hr':
        return createElement(token.type);
      case 'list':
        return token.ordered ? (
          <ol start={Number(token.start)}>{all(token.items)}</ol>
        ) : (
          <ul>{all(token.items)}</ul>
        );
      case 'list_item':
        return <li>{all(token.tokens)}</li>;
      case 'table':
        return (
          <div className="manual-table" tabIndex={0}>
            <table>
              <thead>{row(token.header)}</thead>
              <tbody>{token.rows.map(row)}</tbody>
            </table>
          </div>
        );
      case 'code':
        return <CodeBlock code={token.text} language={token.lang} />;
      case 'codespan':
        return <code>{token.text}</code>;
      case 'image':
        return <img src={manual.url(resolveLink(page.path, token.href))} alt={token.text} />;
      case 'link':
        return /^https?:/.test(token.href) ? (
          <a href={token.href} target="_blank" rel="noreferrer">
            {all(token.tokens)}
          </a>
        ) : (
          <ManualLink topic={resolveLink(page.path, token.href)}>{all(token.tokens)}</ManualLink>
        );
      case 'text':
        return token.tokens ? all(token.tokens) : token.text;
      case 'html':
        return token.raw === '<br>' && <br />;
      case 'escape':
        return token.text;
      default:
        return null;
    }
  }

  return page.sections.map(({ topic, tokens }) => (
    <section key={topic} data-topic={topic} tabIndex={-1}>
      {all(tokens)}
    </section>
  ));
});
