import { fieldsOf, readable } from './data-text';
import './minds.css';

/** A machine's context, or the state of a game's unit or node: a line for each field. */
export function DataList({ label, json }: { label: string; json: string }) {
  const fields = fieldsOf(json) ?? [['', readable(json)]];
  return (
    <ul className="data-list" aria-label={label}>
      {fields.map(([name, value]) => (
        <li key={name}>
          <span>{name}</span> <code>{value}</code>
        </li>
      ))}
    </ul>
  );
}
