import { EmptyState, TextField, Toolbar } from '@isorama/ui';
import { findSystems } from '@isorama/galaxy-view';
import { Orbit } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { fileNameOf } from '../model';
import { ActionButton } from '../workspace/action-controls';
import { useVersion } from '../workspace/use-editor';
import { VirtualList } from '../workspace/virtual-list';
import { useWorldTab, type WorldTab } from './world-tab';

export function SystemsPanel() {
  const tab = useWorldTab();
  return tab && <Systems key={tab.path} tab={tab} />;
}

function Systems({ tab }: { tab: WorldTab }) {
  useVersion(tab.world);
  const { systems } = tab.world;
  const selected = useStore(tab.state, (state) => state.selected);
  const [filter, setFilter] = useState('');
  const shown = useMemo(() => findSystems(systems, filter), [systems, filter]);
  const row = (at: number) => (
    <>
      <span className="row-text">{systems[shown[at]].name}</span>
      <span className="row-note">{fileNameOf(systems[shown[at]].path)}</span>
    </>
  );
  return (
    <>
      <Toolbar label="Systems" className="panel-toolbar">
        <ActionButton id="galaxy.add" />
        <ActionButton id="galaxy.remove" />
        <TextField
          live
          label="Filter systems"
          placeholder="Filter systems"
          value={filter}
          onChange={setFilter}
        />
      </Toolbar>
      {shown.length === 0 ? (
        <EmptyState icon={Orbit} title={filter ? 'No system matches' : 'No systems yet'} />
      ) : (
        <VirtualList
          label="Systems"
          count={shown.length}
          selected={shown.indexOf(selected ?? -1)}
          row={row}
          onChoose={(at) => tab.select(shown[at])}
        />
      )}
    </>
  );
}
