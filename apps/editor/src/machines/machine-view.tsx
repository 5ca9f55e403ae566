import { delaysIn } from '@isorama/match';
import type { MachineSheet } from '@isorama/match/role-machines';
import { coverageText, matchesText } from '@isorama/playtest';
import { Button, ChartDrawing, litIn, MachineBench, type ChartPart } from '@isorama/ui';
import { FileCode } from 'lucide-react';
import { useState } from 'react';
import { matchRulesOf } from '../nodes/match-rules';
import { CoverageChart } from '../playtest/coverage-chart';
import { useEditor } from '../workspace/use-editor';
import type { Entry } from './entries';
import { Findings } from './findings';
import { Fault, openPlace, placeOfPart, SourceLink } from './source-links';
import { useBench } from './use-bench';
import { useCoverage } from './use-coverage';

/** One machine: its chart, the controls that drive it alone, and what is wrong with it. */
export function MachineView({ entry, machine }: { entry: Entry; machine: MachineSheet }) {
  const editor = useEditor();
  const { bench, fault, onMove } = useBench(entry);
  const { chart, delayTicks, signals, values, input } = machine;
  const { config } = (editor.lastScene && matchRulesOf(editor.lastScene.scene)) ?? {};
  const { findings, places, note } = entry;
  const onChart = findings.filter(({ code }) => code !== 'unused-sensor');
  const source = places?.place;
  const coverage = useCoverage(chart);
  const [hidden, hide] = useState<object>();
  const covered = coverage?.run === hidden ? undefined : coverage;
  const openSource = (part: ChartPart) => openPlace(editor, placeOfPart(entry, part));
  return (
    <MachineBench
      {...{ chart, bench, onMove, signals, values, input }}
      isHalted={fault !== undefined}
      sensorName={(name) => <SourceLink place={places?.sensors[name]}>{name}</SourceLink>}
      tools={
        source ? (
          <Button
            variant="ghost"
            icon={FileCode}
            title={source.file}
            onClick={() => openPlace(editor, source)}
          >
            Source
          </Button>
        ) : (
          <span className="muted">Built in: no source in this project</span>
        )
      }
    >
      <div className="machines-chart">
        {note && <p className="machines-note">{note}</p>}
        {fault && <Fault message={fault} />}
        {coverage && (
          <p className="machines-note">
            Over {matchesText(coverage.run.summary.matches)}: {coverageText(coverage.machine)}.{' '}
            <button className="link" onClick={() => hide(covered?.run)}>
              {covered ? 'Hide the figures' : 'Show the figures'}
            </button>
          </p>
        )}
        {covered ? (
          <CoverageChart {...covered} onUnseen={openSource} />
        ) : (
          <ChartDrawing
            followLit
            root={chart.root}
            delayTicks={config ? delaysIn(config, chart) : delayTicks}
            lit={litIn(chart, bench?.state, bench?.steps.at(-1))}
            warnings={new Map(onChart.map(({ subject, message }) => [subject, message]))}
            onOpen={openSource}
          />
        )}
        <Findings findings={findings} />
      </div>
    </MachineBench>
  );
}

/** A machine that the sim would refuse: its chart, and why. */
export function RefusedMachine({
  entry,
  fault,
}: {
  entry: Entry;
  fault: NonNullable<Entry['fault']>;
}) {
  const editor = useEditor();
  const { message, place, root, state } = fault;
  return (
    <div className="machines-chart">
      <Fault message={message} place={place} />
      <ChartDrawing
        followLit
        root={root}
        lit={state ? [state] : []}
        warnings={new Map(state ? [[state, message]] : [])}
        onOpen={(part) => openPlace(editor, placeOfPart(entry, part))}
      />
    </div>
  );
}
