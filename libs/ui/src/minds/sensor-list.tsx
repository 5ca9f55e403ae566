import { unpackSensors, type Mind } from '@isorama/sim-core';
import { Tooltip } from '../widgets';
import './minds.css';

export interface SensorListProps {
  mind: Mind;
  bits: number;
  /** The bits that have just changed. */
  changedBits?: number;
}

export function SensorList({ mind, bits, changedBits = 0 }: SensorListProps) {
  const readings = unpackSensors(mind, bits);
  const changed = unpackSensors(mind, changedBits);
  return (
    <ul className="sensor-list" aria-label="Sensors">
      {Object.entries(mind.sensors).map(([name, help]) => (
        <Tooltip key={name} text={help} side="left">
          <li data-on={readings[name] || undefined} data-changed={changed[name] || undefined}>
            <span className="sensor-name">{name}</span>
            <span className="sensor-value">
              {changed[name] && 'now '}
              {String(readings[name])}
            </span>
          </li>
        </Tooltip>
      ))}
    </ul>
  );
}
