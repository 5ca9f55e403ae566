import { delayTicksOf } from '@isorama/match';
import { describeMachine, statesIn, type Mind } from '@isorama/sim-core';
import { linesOf } from '@isorama/ui';

function table(headings: string[], rows: string[][]): string {
  const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map(cell).join(' | ')} |`)
    .join('\n');
}

/** A mind's reference, in Markdown: its states, where each leads, and its sensors. */
export function mindDocs(mind: Mind): string {
  const root = describeMachine(mind.machine);
  const states = statesIn(root);
  const nameOf = (id: string) => states.find((state) => state.id === id)?.name ?? id;
  const stateRows = states
    .filter((state) => state !== root || state.transitions.length > 0)
    .map((state) => [
      state === root ? 'Any state' : `**${state.name}**`,
      state.description ?? '',
      state.transitions
        .map((transition) => {
          const label = linesOf(transition, delayTicksOf(mind)).map(({ text }) => text);
          const targets = transition.targets.map((id) => ` → ${nameOf(id)}`).join('');
          return `\`${label.join(' ')}\`${targets}`;
        })
        .join('<br/>'),
    ]);
  const sensorRows = Object.entries(mind.sensors).map(([name, help]) => [`\`${name}\``, help]);
  return [
    root.description ?? '',
    table(['State', 'What it does', 'Transitions, in the order tried'], stateRows),
    table(['Sensor', 'True when'], sensorRows),
  ].join('\n\n');
}
