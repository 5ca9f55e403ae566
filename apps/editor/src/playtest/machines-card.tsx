import { coverageText, percentText, stateHeatmapName, type HeatmapName } from '@isorama/playtest';
import { Button, Dialog } from '@isorama/ui';
import { Flame, Workflow } from 'lucide-react';
import { useState } from 'react';
import type { SceneTab } from '../model';
import { CoverageChart } from './coverage-chart';
import { Card } from './figures';
import type { Run } from './playtest';

interface MachinesCardProps {
  tab: SceneTab;
  run: Run;
  onShow(map: HeatmapName): void;
}

/** What each machine did. A click opens its chart, with the figures on it. */
export function MachinesCard({ tab, run, onShow }: MachinesCardProps) {
  const [chosen, choose] = useState<string>();
  const { machines } = run.summary;
  const machine = machines.find(({ id }) => id === chosen);
  const close = () => choose(undefined);
  if (machines.length === 0) return null;
  return (
    <Card title="Machines" isWide>
      {machines.map((each) => (
        <button key={each.id} className="playtest-row" onClick={() => choose(each.id)}>
          <Workflow size={14} aria-hidden />
          <strong>{each.id}</strong>
          <span className="playtest-row-text muted">{coverageText(each)}</span>
        </button>
      ))}
      {machine && (
        <Dialog title={`The ${machine.id} machine in this playtest`} onClose={close} widthPx={1200}>
          <div className="playtest-machine-chart">
            <CoverageChart {...{ tab, run, machine }} onWatch={close} />
          </div>
          <div className="playtest-machine-states" role="group" aria-label="Heatmaps of states">
            <span className="muted">Where on the level:</span>
            {machine.states
              .filter(({ share }) => share > 0)
              .map(({ path, share }) => (
                <Button
                  key={path}
                  icon={Flame}
                  onClick={() => {
                    close();
                    onShow(stateHeatmapName(machine.id, path));
                  }}
                >
                  {path} <span className="muted">{percentText(share)}</span>
                </Button>
              ))}
          </div>
        </Dialog>
      )}
    </Card>
  );
}
