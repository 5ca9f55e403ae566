import { PropertyRow, Section, Select } from '@isorama/ui';
import { useStore } from 'zustand';
import type { Simulator } from './simulator';

/** Starts the match again with one of the project's missions. It shows where one could apply. */
export function MissionPicker({ simulator }: { simulator: Simulator }) {
  const { address, loaded, missions, replay } = useStore(simulator.state);
  const hasChoice = missions.length > 0 && Boolean(loaded?.level.commanders.length);
  if (replay || !(hasChoice || address.mission)) return null;
  const options = missions.map((path) => ({
    value: path,
    label: path.replace(/^missions\/|\.json$/gi, ''),
  }));
  return (
    <Section title="Commanders">
      <PropertyRow
        label="Mission"
        description="A file of strategies and personalities. Choosing one restarts the match."
      >
        <Select
          label="Mission"
          value={address.mission ?? ''}
          options={[{ value: '', label: 'None' }, ...options]}
          onChange={(path) => simulator.play({ mission: path || undefined })}
        />
      </PropertyRow>
    </Section>
  );
}
