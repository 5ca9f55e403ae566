import type { BenchMove, BenchState, Chart } from '@isorama/match';
import { TICKS_PER_SECOND } from '@isorama/sim-core';
import { FastForward, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { DataList } from '../minds/data-list';
import { TransitionLog } from '../minds/transition-log';
import { Button, IconButton, PropertyRow, Section, Spacer, Toolbar } from '../widgets';
import { RecordRow } from './json-field';
import { SensorRow } from './sensor-row';
import './bench.css';

const TICKS_PER_BEAT = 3;
const NO_VALUES = {};

export interface MachineBenchProps {
  chart: Chart;
  /** Undefined until the machine has started. */
  bench: BenchState | undefined;
  /** It should be the same function on each render. A running clock waits for any promise that it gives. */
  onMove(move: BenchMove): unknown;
  signals?: readonly string[];
  /** The sensors that can read as more than true or false, with what each reads at first. */
  values?: Readonly<Record<string, unknown>>;
  /** What any sensors read at first, in place of false or their `values`. */
  readings?: Readonly<Record<string, unknown>>;
  /** What a context that is a function is made from. It can be edited, which restarts the machine. */
  input?: object;
  /** The clock stops while this holds, as it should after an error. */
  isHalted?: boolean;
  /** Draws a sensor's name, as a link for instance. */
  sensorName?(name: string): ReactNode;
  /** More for the toolbar. */
  tools?: ReactNode;
  /** Its chart. */
  children: ReactNode;
}

/** A machine with no world around it: its sensors as fields, and its signals and its clock as buttons. */
export function MachineBench(props: MachineBenchProps) {
  const { chart, bench, onMove, signals = [], values = NO_VALUES, isHalted, sensorName } = props;
  const [chosen, setChosen] = useState(props.readings ?? {});
  const sensors = useMemo<Record<string, unknown>>(
    () => ({ ...values, ...chosen }),
    [values, chosen],
  );
  const [input, setInput] = useState(props.input);
  const [data, setData] = useState<object>({});
  const [isRunning, setRunning] = useState(false);
  if (isHalted && isRunning) setRunning(false);

  useEffect(() => {
    if (!isRunning) return;
    let isBusy = false;
    async function beat() {
      if (isBusy) return;
      isBusy = true;
      await onMove({ type: 'tick', ticks: TICKS_PER_BEAT, sensors });
      isBusy = false;
    }
    const timer = setInterval(() => void beat(), (1000 * TICKS_PER_BEAT) / TICKS_PER_SECOND);
    return () => clearInterval(timer);
  }, [onMove, sensors, isRunning]);

  const { tick = 0, state = '', context, timers = [], actions = [], steps = [] } = bench ?? {};
  const ticksLeft = timers.at(0)?.ticksLeft ?? 0;
  const advance = (ticks: number) => onMove({ type: 'tick', ticks, sensors });
  return (
    <div className="alone">
      <Toolbar label="Clock" className="alone-bar">
        <Button variant="primary" icon={StepForward} disabled={!bench} onClick={() => advance(1)}>
          Send tick
        </Button>
        <Button icon={FastForward} disabled={!ticksLeft} onClick={() => advance(ticksLeft)}>
          Wait out the delay
        </Button>
        <Button
          icon={isRunning ? Pause : Play}
          disabled={!bench || isHalted}
          onClick={() => setRunning(!isRunning)}
        >
          {isRunning ? 'Stop the clock' : 'Run the clock'}
        </Button>
        <IconButton
          icon={RotateCcw}
          label="Restart"
          onClick={() => onMove({ type: 'start', input })}
        />
        <span className="alone-clock">Tick {tick}</span>
        <Spacer />
        {props.tools}
      </Toolbar>
      {props.children}
      <div className="alone-side">
        <Section title="Now">
          <PropertyRow label="State">
            <output aria-label="State">{state}</output>
          </PropertyRow>
          <PropertyRow
            label="Last reason"
            description="The guard, event or delay of its last transition."
          >
            <output aria-label="Last reason">{steps.at(-1)?.reason ?? 'none'}</output>
          </PropertyRow>
          <PropertyRow label="Last actions">
            <output aria-label="Last actions">{actions.join(', ') || 'none'}</output>
          </PropertyRow>
          {timers.map(({ name, ticksLeft }, index) => (
            <PropertyRow key={index} label={name}>
              <output aria-label={`Timer ${name}`} aria-live="off">
                in {ticksLeft} {ticksLeft === 1 ? 'tick' : 'ticks'}
              </output>
            </PropertyRow>
          ))}
        </Section>
        {(context ?? input) && (
          <Section title="Context">
            {input && (
              <RecordRow
                label="Input"
                description="What its context is made from. A change restarts it."
                value={input}
                onChange={(changed) => {
                  setInput(changed);
                  onMove({ type: 'start', input: changed });
                }}
              />
            )}
            {context && <DataList label="Context values" json={context} />}
          </Section>
        )}
        {Object.keys(chart.sensors).length > 0 && (
          <Section title="Sensors">
            {Object.entries(chart.sensors).map(([name, help]) => (
              <SensorRow
                key={name}
                {...{ name, help }}
                value={Object.hasOwn(sensors, name) ? sensors[name] : false}
                takesValues={Object.hasOwn(values, name)}
                onChange={(value) => setChosen({ ...chosen, [name]: value })}
              >
                {sensorName?.(name)}
              </SensorRow>
            ))}
          </Section>
        )}
        {signals.length > 0 && (
          <Section title="Signals">
            <div className="alone-signals">
              {signals.map((type) => (
                <Button
                  key={type}
                  disabled={!bench}
                  onClick={() => onMove({ type: 'signal', event: { ...data, type } })}
                >
                  {type}
                </Button>
              ))}
            </div>
            <RecordRow
              label="Signal data"
              description="Fields that a signal is sent with, as JSON."
              value={data}
              onChange={setData}
            />
          </Section>
        )}
        <Section title="Transitions">
          <TransitionLog chart={chart} steps={steps} />
        </Section>
      </div>
    </div>
  );
}
