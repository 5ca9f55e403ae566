import { settingsOf, usedSettings } from '@isorama/packs';
import { ConfigForm, inspectionOf, MatchPanel, Tabs, UnitInspector, useMatch } from '@isorama/ui';
import { Link2Off } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { FleetPanel } from './galaxy/fleet-panel';
import { MissionPicker } from './mission-picker';
import type { Simulator } from './simulator';

export function Sidebar({ simulator }: { simulator: Simulator }) {
  const { match } = simulator;
  const galaxy = useStore(simulator.state, ({ loaded }) => loaded?.galaxy);
  const isFromReplay = useStore(simulator.state, ({ replay }) => replay !== undefined);
  const isOffAddress = useMatch(
    match,
    ({ view }) => !view?.replay && (isFromReplay || view?.isAltered),
  );
  const isNode = useMatch(match, (state) => inspectionOf(state)?.node !== undefined);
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
          { id: 'unit', title: isNode ? 'Node' : 'Unit', content: <UnitInspector match={match} /> },
          { id: 'settings', title: 'Settings', content: <Settings simulator={simulator} /> },
        ]}
      />
      {isOffAddress && (
        <p className="off-address" role="status">
          <Link2Off size={14} aria-hidden />
          The page’s address no longer gives this match. To keep or share it, save a replay.
        </p>
      )}
    </aside>
  );
}

function Settings({ simulator }: { simulator: Simulator }) {
  const { match } = simulator;
  const base = useStore(simulator.state, ({ loaded }) => loaded?.base);
  const started = useStore(simulator.state, ({ loaded }) => loaded?.started);
  const config = useMatch(match, ({ view }) => view?.config);
  const level = useStore(simulator.state, ({ loaded }) => loaded?.level);
  const description = useMatch(match, ({ view }) => view?.description ?? undefined);
  const used = useMemo(() => level && usedSettings(level, description), [level, description]);
  const onChange = useCallback(
    (path: string, value: unknown) => void match.configure({ [path]: value }),
    [match],
  );
  const isReplay = useMatch(match, ({ view }) => view?.replay !== undefined);
  return (
    base &&
    config && (
      <ConfigForm
        {...{ base, config, started, used }}
        settings={settingsOf(description)}
        onChange={isReplay ? undefined : onChange}
      />
    )
  );
}
