import { ConfigForm, MatchPanel, Tabs, UnitInspector, useMatch } from '@isorama/ui';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { FleetPanel } from './galaxy/fleet-panel';
import { MissionPicker } from './mission-picker';
import type { Simulator } from './simulator';

export function Sidebar({ simulator }: { simulator: Simulator }) {
  const { match } = simulator;
  const galaxy = useStore(simulator.state, ({ loaded }) => loaded?.galaxy);
  const [chosen, setTab] = useState<'fleet' | 'match' | 'unit' | 'settings'>('fleet');
  const tab = chosen === 'fleet' && !galaxy ? 'match' : chosen;
  const fleet =
    galaxy && ({ id: 'fleet', title: 'Fleet', content: <FleetPanel galaxy={galaxy} /> } as const);

  // A selection brings up its inspector, unless settings are being tuned.
  useEffect(
    () =>
      match.state.subscribe(({ selected }, last) => {
        if (selected === last.selected) return;
        setTab((now) => (now === 'settings' ? now : selected === undefined ? 'match' : 'unit'));
      }),
    [match],
  );

  return (
    <aside className="sidebar" aria-label="Debug panel">
      <Tabs
        label="Debug panel"
        value={tab}
        onChange={setTab}
        tabs={[
          ...(fleet ? [fleet] : []),
          {
            id: 'match',
            title: 'Match',
            content: (
              <>
                <MissionPicker simulator={simulator} />
                <MatchPanel match={match} />
              </>
            ),
          },
          { id: 'unit', title: 'Unit', content: <UnitInspector match={match} /> },
          { id: 'settings', title: 'Settings', content: <Settings simulator={simulator} /> },
        ]}
      />
    </aside>
  );
}

function Settings({ simulator }: { simulator: Simulator }) {
  const { match } = simulator;
  const base = useStore(simulator.state, ({ loaded }) => loaded?.base);
  const config = useMatch(match, ({ view }) => view?.config);
  const onChange = useCallback(
    (path: string, value: unknown) => void match.configure({ [path]: value }),
    [match],
  );
  return base && config && <ConfigForm {...{ base, config, onChange }} />;
}
