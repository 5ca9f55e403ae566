import { delaysIn } from '@isorama/match';
import type { MachineSheet } from '@isorama/match/role-machines';
import { Button, ChartDrawing, litIn, MachineBench } from '@isorama/ui';
import { FileCode } from 'lucide-react';
import { matchRulesOf } from '../nodes/match-rules';
import { useEditor } from '../workspace/use-editor';
import type { Entry } from './entries';
import { Findings } from './findings';
import { Fault, openPlace, placeOfPart, SourceLink } from './source-links';
import { useBench } from './use-bench';

/** One machine: its chart, the controls that drive it alone, and what is wrong with it. */
export function MachineView({ entry, machine }: { entry: Entry; machine: MachineSheet }) {
  const editor = useEditor();
  const { bench, fault, onMove } = useBench(entry);
  const { chart, delayTicks, signals, values, input } = machine;
  const { config } = (editor.tab && matchRulesOf(editor.tab.scene)) ?? {};
  const { findings, places, note } = entry;
  const onChart = findings.filter(({ code }) => code !== 'unused-sensor');
  const source = places?.place;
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
        <ChartDrawing
          followLit
          root={chart.root}
          delayTicks={config ? delaysIn(config, chart) : delayTicks}
          lit={litIn(chart, bench?.state, bench?.steps.at(-1))}
          warnings={new Map(onChart.map(({ subject, message }) => [subject, message]))}
          onOpen={(part) => openPlace(editor, placeOfPart(entry, part))}
        />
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
