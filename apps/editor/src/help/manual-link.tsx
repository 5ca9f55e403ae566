import type { ComponentProps } from 'react';
import type { Topic } from '../model';
import { useEditor, useShipped } from '../workspace/use-editor';
import { exampleAt, openExample } from './examples';

/** Opens a topic of the manual, or the example that it names. */
export function useFollow(): (topic: Topic) => void {
  const editor = useEditor();
  const { examples } = useShipped();
  return (topic) => {
    const example = exampleAt(topic);
    if (example) void editor.attempt(() => openExample(editor, examples, example));
    else editor.showHelp(topic);
  };
}

export function ManualLink({ topic, ...rest }: ComponentProps<'a'> & { topic: Topic }) {
  const follow = useFollow();
  return (
    <a
      {...rest}
      href={`#${topic}`}
      draggable={false}
      // A new tab of the browser would be a second editor.
      onAuxClick={(event) => event.preventDefault()}
      onClick={(event) => {
        event.preventDefault();
        follow(topic);
      }}
    />
  );
}
