import { Braces } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton, Switch, Tooltip } from '../widgets';
import { JsonField } from './json-field';

export interface SensorRowProps {
  name: string;
  help: string;
  value: unknown;
  /** Whether it can read as more than true or false. */
  takesValues: boolean;
  onChange(value: unknown): void;
  /** In place of its plain name. */
  children?: ReactNode;
}

/** One sensor's reading: a switch, or any plain value. */
export function SensorRow({ name, help, value, takesValues, onChange, children }: SensorRowProps) {
  const [wantsJson, setWantsJson] = useState(false);
  const [fault, setFault] = useState<string>();
  const isJson = wantsJson || typeof value !== 'boolean';
  function switchForm() {
    if (isJson) onChange(Boolean(value));
    setWantsJson(!isJson);
    setFault(undefined);
  }
  return (
    <div className="alone-sensor">
      <Tooltip text={help} side="left">
        <span className="alone-sensor-name">{children ?? name}</span>
      </Tooltip>
      {isJson ? (
        <JsonField label={name} {...{ value, onChange }} onFault={setFault} />
      ) : (
        <Switch label={name} {...{ value, onChange }} />
      )}
      {takesValues && (
        <IconButton
          icon={Braces}
          label={`Type a value for ${name}`}
          pressed={isJson}
          onClick={switchForm}
        />
      )}
      {fault && (
        <div className="property-error" role="alert">
          {fault}
        </div>
      )}
    </div>
  );
}
