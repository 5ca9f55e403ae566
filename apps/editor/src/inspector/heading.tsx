import type { ReactNode } from 'react';
import type { Topic } from '../model';
import { HelpButton } from '../workspace/help-button';

/** What the inspector is showing. */
export function Heading(props: { icon: ReactNode; title: string; note?: string; help?: Topic }) {
  return (
    <div className="node-heading">
      {props.icon}
      <h2 className="row-text">{props.title}</h2>
      <span className="row-note">{props.note}</span>
      {props.help && <HelpButton about="these properties" topic={props.help} />}
    </div>
  );
}
