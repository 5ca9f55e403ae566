import type { LogEntry } from '@isorama/bot-ai';
import type { Inspection, SubjectReport } from '@isorama/match';
import { SLOTS_PER_FORM } from '@isorama/packs';
import { Message, PropertyRow } from '../widgets';
import { countOf } from './names';
import './match.css';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  color: string;
  text?: string;
}

export function Meter({ label, value, max, color, text }: MeterProps) {
  return (
    <div
      className="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <span
        className="meter-fill"
        style={{ scale: `${value / (max || 1)} 1`, background: color }}
      />
      <span>{label}</span>
      <span>{text ?? `${countOf(value)} / ${countOf(max)}`}</span>
    </div>
  );
}

/** A unit's health and mana, the cooldowns of its present form, and what it carries. */
export function Vitals({ unit, gear }: Pick<Inspection, 'unit' | 'gear'>) {
  if (!unit) return null;
  const first = (gear?.form ?? 0) * SLOTS_PER_FORM;
  const abilities = gear?.abilities.slice(first, first + SLOTS_PER_FORM) ?? [];
  return (
    <>
      <Meter label="Health" value={unit.health} max={unit.maxHealth} color="#24694a" />
      {gear && gear.maxMana > 0 && (
        <Meter label="Mana" value={gear.mana} max={gear.maxMana} color="#2b55a0" />
      )}
      {abilities.length > 0 && (
        <ul className="abilities" aria-label="Abilities">
          {abilities.map(({ ability, slot, readyIn, castable }) => (
            <li key={slot} data-ready={castable || undefined} title={ability.name}>
              {ability.name}
              <span style={{ scale: `${1 - Math.min(1, readyIn / ability.cooldownTicks)} 1` }} />
            </li>
          ))}
        </ul>
      )}
      {gear && unit.baseRole === 'survivor' && (
        <>
          <PropertyRow label="Flasks">
            {gear.flasks.health.count} health, {gear.flasks.mana.count} mana
          </PropertyRow>
          <PropertyRow label="Gold">{countOf(gear.gold)}</PropertyRow>
        </>
      )}
    </>
  );
}

const LOG_LINES = 50;

/** Whatever a controller says of itself. */
export function ReportRows({ report: { fields, log = [] } }: { report: SubjectReport }) {
  return (
    <>
      {Object.entries(fields).map(([name, value]) => (
        <PropertyRow key={name} label={name}>
          {value}
        </PropertyRow>
      ))}
      {log.length > 0 && <LogLines log={log} />}
    </>
  );
}

export function LogLines({ log }: { log: readonly LogEntry[] }) {
  return (
    <ol className="report-log mono" aria-label="Log, newest first" tabIndex={0}>
      {log
        .slice(-LOG_LINES)
        .reverse()
        .map(({ tick, level, text }, index) => (
          <li key={index} data-level={level}>
            <span>{tick}</span> <Message text={text} />
          </li>
        ))}
    </ol>
  );
}
