import { useState } from 'react';
import { PropertyRow, TextField } from '../widgets';

export interface JsonFieldProps {
  label: string;
  value: unknown;
  /** Whether it takes only an object. */
  isRecord?: boolean;
  onChange(value: unknown): void;
  onFault(message: string | undefined): void;
}

const isPlainObject = (value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Any plain value, typed as JSON. Text that is refused stays, so that it can be put right. */
export function JsonField({ label, value, isRecord, onChange, onFault }: JsonFieldProps) {
  const [refused, setRefused] = useState<string>();
  function commit(text: string) {
    try {
      const parsed: unknown = JSON.parse(text);
      if (isRecord && !isPlainObject(parsed)) throw new TypeError('It is not an object.');
      onChange(parsed);
      setRefused(undefined);
      onFault(undefined);
    } catch {
      setRefused(text);
      const examples = isRecord ? '{"x": 1}' : '3, "text", null or {"x": 1}';
      onFault(`Type JSON, such as ${examples}. It is still ${JSON.stringify(value)}.`);
    }
  }
  return (
    <TextField
      className="alone-json"
      label={label}
      value={refused ?? JSON.stringify(value)}
      aria-invalid={refused !== undefined}
      onChange={commit}
    />
  );
}

/** An object, on a row of its own. */
export function RecordRow(props: {
  label: string;
  description: string;
  value: object;
  onChange(value: object): void;
}) {
  const { label, description, value, onChange } = props;
  const [fault, setFault] = useState<string>();
  return (
    <PropertyRow label={label} description={description} error={fault}>
      <JsonField isRecord {...{ label, value, onChange }} onFault={setFault} />
    </PropertyRow>
  );
}
