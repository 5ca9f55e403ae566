import { createContext, useContext, type ComponentType } from 'react';

/** What draws the text of a message. The editor's makes links of the files that it names. */
export const MessageContext = createContext<ComponentType<{ text: string }>>(({ text }) => text);

/** Text that may name a file and a line, such as an error's. */
export function Message({ text }: { text: string }) {
  const Text = useContext(MessageContext);
  return <Text text={text} />;
}
