import type { Chart } from '@isorama/match';
import { Tooltip } from '../widgets';
import { readable } from './data-text';
import './minds.css';

export interface SensorListProps {
  chart: Chart;
  readings: Record<string, boolean>;
  /** As JSON, the readings of a game's sensors, which may be more than flags. */
  values?: Record<string, string>;
  /** True for those that have just changed. */
  changed: Record<string, boolean | undefined>;
}

export function SensorList({ chart, readings, values, changed }: SensorListProps) {
  return (
    <ul className="sensor-list" aria-label="Sensors">
      {Object.entries(chart.sensors).map(([name, help]) => (
        <Tooltip key={name} text={help} side="left">
          <li data-on={readings[name] || undefined} data-changed={changed[name] || undefined}>
            <span className="sensor-name">{name}</span>
            <span className="sensor-value">
              {changed[name] && 'now '}
              {readable(values?.[name] ?? String(readings[name]))}
            </span>
          </li>
        </Tooltip>
      ))}
    </ul>
  );
}
