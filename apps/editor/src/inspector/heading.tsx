import type { ReactNode } from 'react';

/** What the inspector is showing. */
export function Heading(props: { icon: ReactNode; title: string; note?: string }) {
  return (
    <div className="node-heading">
      {props.icon}
      <h2 className="row-text">{props.title}</h2>
      <span className="row-note">{props.note}</span>
    </div>
  );
}
