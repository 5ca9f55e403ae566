import { textOf } from '@isorama/game/running';
import { delayTicksOf } from '@isorama/match';
import { describeMachine, statesIn, type Mind, type PropertyDescription } from '@isorama/sim-core';
import { linesOf, readable } from '@isorama/ui';
import type { Move } from './testing/moves';
import type { RoleSubject, Subject } from './testing/subject';
import { TestedMachine } from './testing/tested-machine';

const code = (text: string) => `\`${text.replaceAll('`', "'")}\``;
const valueText = (value: unknown) => readable(textOf(value));
/** Markdown would take a tag in a description for HTML. */
const prose = (text = '') => text.replaceAll('<', '&lt;');

/** Empty if it has no rows. */
function table(headings: string[], rows: string[][]): string {
  const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
  const lines = rows.length > 0 ? [headings, headings.map(() => '---'), ...rows] : [];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

function stateTable(mind: Mind): string {
  const root = describeMachine(mind.machine);
  const states = statesIn(root);
  const nameOf = (id: string) => states.find((state) => state.id === id)?.name ?? id;
  const rows = states
    .filter((state) => state !== root || state.transitions.length > 0)
    .map((state) => [
      state === root ? 'Any state' : `**${state.name}**`,
      (state !== root && prose(state.description)) || state.entry.map(code).join(', '),
      state.transitions
        .map((transition) => {
          const label = linesOf(transition, delayTicksOf(mind)).map(({ text }) => text);
          const targets = transition.targets.map((id) => ` → ${nameOf(id)}`).join('');
          return `${code(label.join(' '))}${targets}`;
        })
        .join('<br/>'),
    ]);
  return table(['State', 'What it does', 'Transitions, in the order tried'], rows);
}

function machineDocs(subject: Subject): string[] {
  const { mind, signals } = subject;
  const { sensors, context } = new TestedMachine(subject);
  const atFirst = (values: object) =>
    Object.entries(values).map(([name, value]) => [code(name), code(valueText(value))]);
  const helps = Object.entries(mind.sensors).map(([name, help]) => [code(name), prose(help)]);
  return [
    prose(mind.machine.root.description),
    stateTable(mind),
    helps.every(([, help]) => help)
      ? table(['Sensor', 'True when'], helps)
      : table(['Sensor', 'At first'], atFirst(sensors)),
    table(['Context', 'At first'], atFirst(context)),
    signals.length > 0 ? `It listens for ${signals.map(code).join(', ')}.` : '',
  ];
}

function propertyRow({ name, classes, default: usual, isRequired, help }: PropertyDescription) {
  const unset = classes?.length ? `A ${classes.join(' or a ')}` : isRequired ? 'Required' : '';
  return [code(name), usual === undefined ? unset : code(valueText(usual)), prose(help)];
}

/** A reference in Markdown: a machine's states, where each leads, and what it senses, keeps and hears. */
export function mindDocs(machine: Subject | undefined, role?: RoleSubject): string {
  const own = role?.description.roles.find(({ name }) => name === role.name);
  const { help, look, signals = [], properties = [] } = own ?? {};
  return [
    [prose(help), look && `Its look is ${code(look)}.`].filter(Boolean).join(' '),
    ...(machine ? machineDocs(machine) : []),
    signals.length > 0 ? `It emits ${signals.map(code).join(', ')}.` : '',
    table(['Property', 'Default', 'Meaning'], properties.map(propertyRow)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** A move of a telling case, in words. */
export function moveText({ sensors, signal, data, ticks, state, actions, context }: Move): string {
  const fields = (values = {}) =>
    Object.entries(values).map(([name, value]) => code(`${name}: ${valueText(value)}`));
  const given = [
    ...fields(sensors),
    signal && code(data ? `${signal} ${valueText(data)}` : signal),
    ticks !== undefined && `${ticks} ticks`,
  ];
  const wanted = [
    state && code(state),
    actions && `asks for ${actions.map(code).join(', ') || 'nothing'}`,
    ...fields(context),
  ];
  const cause = given.filter(Boolean).join(', ') || (sensors ? 'A tick' : 'The delay ends');
  return [cause, wanted.filter(Boolean).join(', ')].filter(Boolean).join(' → ');
}
