import { textOf } from '@isorama/game/running';
import { chartOf } from '@isorama/match';
import { TICKS_PER_SECOND, unpackSensors, type Mind } from '@isorama/sim-core';
import {
  Button,
  DataList,
  delayTicksOf,
  IconButton,
  litIn,
  PropertyRow,
  Section,
  Spacer,
  Statechart,
  Switch,
  Toolbar,
  TransitionLog,
} from '@isorama/ui';
import { FastForward, Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { useEffect, useState } from 'react';
import { advanceBench, signalBench, startBench } from './bench-state';
import './lab.css';

const TICKS_PER_BEAT = 3;

/** A mind's chart, with its context, its sensors as switches, and its signals and its clock as buttons. */
export function MindBench({ mind }: { mind: Mind }) {
  const [bench, setBench] = useState(() => startBench(mind));
  const [readings, setReadings] = useState(() => unpackSensors(mind, 0));
  const [running, setRunning] = useState(false);
  const advance = (ticks: number) => setBench(advanceBench(mind, bench, readings, ticks));

  useEffect(() => {
    if (!running) return;
    const beat = () => setBench((state) => advanceBench(mind, state, readings, TICKS_PER_BEAT));
    const timer = setInterval(beat, (1000 * TICKS_PER_BEAT) / TICKS_PER_SECOND);
    return () => clearInterval(timer);
  }, [mind, readings, running]);

  const chart = chartOf(mind);
  const { dueAt, notes } = bench.memory;
  const state = chart.states[bench.memory.state].name;
  const ticksLeft = dueAt && dueAt - bench.tick;
  return (
    <div className="lab">
      <Toolbar label="Clock" className="lab-bar">
        <Button variant="primary" icon={StepForward} onClick={() => advance(1)}>
          Send tick
        </Button>
        <Button icon={FastForward} disabled={!ticksLeft} onClick={() => advance(ticksLeft)}>
          Wait out the delay
        </Button>
        <Button icon={running ? Pause : Play} onClick={() => setRunning(!running)}>
          {running ? 'Stop the clock' : 'Run the clock'}
        </Button>
        <IconButton icon={RotateCcw} label="Restart" onClick={() => setBench(startBench(mind))} />
        <Spacer />
        <span className="lab-clock">
          Tick {bench.tick}
          {ticksLeft > 0 && `, delay ends in ${ticksLeft}`}
        </span>
      </Toolbar>
      <Statechart
        machine={mind.machine}
        delayTicks={delayTicksOf(mind)}
        lit={litIn(chart, state, bench.steps.at(-1))}
      />
      <div className="lab-side">
        <Section title="Now">
          <PropertyRow label="State">
            <output aria-label="State">{state}</output>
          </PropertyRow>
          <PropertyRow label="Last actions">
            <output aria-label="Last actions">{bench.actions.join(', ') || 'none'}</output>
          </PropertyRow>
        </Section>
        {notes?.context && (
          <Section title="Context">
            <DataList label="Context values" json={textOf(notes.context)} />
          </Section>
        )}
        {mind.signals && mind.signals.length > 0 && (
          <Section title="Signals">
            <div className="lab-signals">
              {mind.signals.map((signal) => (
                <Button key={signal} onClick={() => setBench(signalBench(mind, bench, signal))}>
                  {signal}
                </Button>
              ))}
            </div>
          </Section>
        )}
        <Section title="Sensors">
          {Object.entries(mind.sensors).map(([name, help]) => (
            <PropertyRow key={name} label={name} description={help}>
              <Switch
                label={name}
                value={readings[name]}
                onChange={(value) => setReadings({ ...readings, [name]: value })}
              />
            </PropertyRow>
          ))}
        </Section>
        <Section title="Transitions">
          <TransitionLog chart={chart} steps={bench.steps} />
        </Section>
      </div>
    </div>
  );
}
