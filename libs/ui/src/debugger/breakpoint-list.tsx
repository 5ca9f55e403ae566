import type { Breakpoint, Chart } from '@isorama/match';
import { Users, X } from 'lucide-react';
import { useMemo } from 'react';
import { focusOf } from '../match/match-state';
import { isUnit, nameOf } from '../match/names';
import { useMatch, type MatchProps } from '../match/use-match';
import { IconButton, labelOf, Select } from '../widgets';
import { breakpointOnEntering, describeBreakpoint, statePathsOf } from './breakpoints';

/** The editor's Signals dock reaches any others. */
const MOST_LINKS = 300;

const keyOf = (breakpoint: Breakpoint) =>
  [
    breakpoint.subject,
    'mind' in breakpoint && breakpoint.mind,
    breakpoint.kind === 'link' && breakpoint.link,
    describeBreakpoint(breakpoint),
  ].join();

export function BreakpointList({ match }: MatchProps) {
  const breakpoints = useMatch(match, (state) => state.breakpoints);
  const focus = useMatch(match, focusOf);
  const hit = useMatch(match, (state) => state.hit);
  const charts = useMatch(match, (state) => state.view?.charts);
  const links = useMatch(match, (state) => state.view?.circuit.links);
  const linkTexts = useMemo(() => new Map(links?.map(({ id, text }) => [id, text])), [links]);

  function textOf(breakpoint: Breakpoint) {
    if (breakpoint.kind === 'link')
      return breakpoint.link
        ? (linkTexts.get(breakpoint.link) ?? 'A link that is gone')
        : 'Any link fires';
    const kind = ('mind' in breakpoint && breakpoint.mind) || 'unit';
    const { subject } = breakpoint;
    const who = subject === undefined ? `Any ${kind}` : nameOf(subject, match.view);
    return `${who} ${describeBreakpoint(breakpoint)}`;
  }
  const set = (wanted: Breakpoint[]) =>
    match.setBreakpoints([...new Map(wanted.map((each) => [keyOf(each), each])).values()]);
  const replace = (old: Breakpoint, ...others: Breakpoint[]) =>
    set(breakpoints.flatMap((each) => (each === old ? others : each)));

  // The machines that units run now come first. A game's own would be below all the built-in ones.
  const running = useMatch(match, ({ view }) => Object.keys(view?.states ?? {}).join('\n'));
  const entries = useMemo(() => {
    const rankOf = ({ id }: Chart) => (running.split('\n').includes(id) ? 0 : 1);
    return (charts ?? [])
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .flatMap((chart) => statePathsOf(chart).map((state) => breakpointOnEntering(chart, state)));
  }, [charts, running]);
  const offered: Breakpoint[] = [
    { kind: 'death' },
    ...(isUnit(focus, match.view) ? [{ kind: 'death', subject: focus } as const] : []),
    ...(linkTexts.size > 0 ? [undefined, ...linkTexts.keys()] : [])
      .slice(0, MOST_LINKS)
      .map((link) => ({ kind: 'link', link }) as const),
    ...entries,
  ];
  const options = offered.map((each, index) => ({
    value: String(index),
    label: textOf(each),
    group: labelOf(each.kind === 'death' || each.kind === 'link' ? each.kind : (each.mind ?? '')),
  }));

  return (
    <div className="breakpoint-list">
      <Select
        label="Add a breakpoint"
        value=""
        options={[{ value: '', label: 'Add a breakpoint…' }, ...options]}
        onChange={(index) => set([...breakpoints, offered[Number(index)]])}
      />
      <ul aria-label="Breakpoints">
        {breakpoints.map((each) => (
          <li
            key={keyOf(each)}
            data-hit={(hit && keyOf(hit.breakpoint) === keyOf(each)) || undefined}
          >
            <span>{textOf(each)}</span>
            {each.subject !== undefined && (
              <IconButton
                icon={Users}
                label="Break for every unit"
                onClick={() => replace(each, { ...each, subject: undefined })}
              />
            )}
            <IconButton icon={X} label="Remove the breakpoint" onClick={() => replace(each)} />
          </li>
        ))}
      </ul>
      {breakpoints.length === 0 && (
        <p>Or click a state or a transition in the chart, to pause when that unit gets there.</p>
      )}
    </div>
  );
}
