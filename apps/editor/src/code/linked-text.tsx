import { Fragment, type MouseEvent } from 'react';
import { useEditor } from '../workspace/use-editor';
import { openCode } from './code-tab';
import { placesIn } from './places';
import './code.css';

/** A message, in which each file of code that it names opens at its line. */
export function LinkedText({ text }: { text: string }) {
  const places = placesIn(useEditor(), text);
  return (
    <>
      {places.map(({ from, to, path, line }, index) => (
        <Fragment key={from}>
          {text.slice(places[index - 1]?.to, from)}
          <CodeLink {...{ path, line }} text={text.slice(from, to)} />
        </Fragment>
      ))}
      {text.slice(places.at(-1)?.to)}
    </>
  );
}

export function CodeLink({ path, line, text }: { path: string; line?: number; text: string }) {
  const editor = useEditor();
  function open(event: MouseEvent) {
    event.preventDefault();
    // It may be in a row that has its own use for a click.
    event.stopPropagation();
    void openCode(editor, path, line);
  }
  return (
    <a className="code-link" href="#" title={`Open ${path}`} onClick={open}>
      {text}
    </a>
  );
}
