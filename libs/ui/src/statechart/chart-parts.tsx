import { Fragment, type KeyboardEvent, type MouseEvent } from 'react';
import {
  ANY_STATE,
  arrowhead,
  CORNER_RADIUS,
  LABEL_INSET,
  linePath,
  ROW_HEIGHT,
  TEXT_INSET,
  TITLE_HEIGHT,
  warningPath,
  type PlacedEdge,
  type PlacedNode,
  type Row,
} from '@isorama/playtest/chart';

/** A state or a transition, by its id; or one piece of it, such as its second entry action. */
export interface ChartPart {
  id: string;
  piece?: 'guard' | 'actions' | 'entry' | 'exit';
  index?: number;
}

/** What is lit and marked, by the ids of states and transitions, and what a click does. */
export interface ChartMarks {
  lit: ReadonlySet<string>;
  breakpoints: ReadonlySet<string>;
  onToggle?(ids: string[]): void;
  warnings?: ReadonlyMap<string, string>;
  onOpen?(part: ChartPart): void;
  openLabel?: string;
}

const buttonOf = (label: string, press: () => void) => ({
  role: 'button',
  tabIndex: 0,
  'aria-label': label,
  onClick: press,
  onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  },
});

const warningOf = (ids: string[], { warnings }: ChartMarks) =>
  ids.map((id) => warnings?.get(id)).find(Boolean);

function attributesOf(ids: string[], name: string, marks: ChartMarks, piece?: ChartPart['piece']) {
  const { lit, breakpoints, onToggle, onOpen, openLabel = 'Source of' } = marks;
  const look = {
    'data-lit': ids.some((id) => lit.has(id)) || undefined,
    'data-warning': warningOf(ids, marks),
  };
  if (onOpen)
    return { ...look, ...buttonOf(`${openLabel} ${name}`, () => onOpen({ id: ids[0], piece })) };
  if (!onToggle) return look;
  return {
    ...look,
    ...buttonOf(`Break on ${name}`, () => onToggle(ids)),
    'aria-pressed': ids.some((id) => breakpoints.has(id)),
  };
}

interface RowTextProps {
  row: Row;
  x: number;
  y: number;
  marks: ChartMarks;
  /** The id of the state that it is written in. */
  within?: string;
}

function RowText({ row, x, y, marks, within = '' }: RowTextProps) {
  const { onOpen, warnings } = marks;
  const link = (piece?: ChartPart['piece'], index?: number) =>
    onOpen && {
      'data-link': '',
      onClick(event: MouseEvent) {
        event.stopPropagation();
        onOpen({ id: row.transitions[0] ?? within, piece, index });
      },
    };
  // One row can stand for the same transition of several states.
  const isStruck = row.transitions.length > 0 && row.transitions.every((id) => warnings?.has(id));
  return (
    <text className="chart-row" x={x} y={y + 11.5} data-struck={isStruck || undefined}>
      {row.spans.map(({ kind, text, items }, index) => (
        <tspan
          key={kind}
          className={`chart-${kind}`}
          {...(!items && link(kind === 'guard' ? kind : row.moment))}
        >
          {index > 0 && ' '}
          {items?.map((item, at) => (
            <Fragment key={at}>
              {at === 0 ? '/ ' : ', '}
              <tspan {...link(row.moment ?? 'actions', at)}>{item}</tspan>
            </Fragment>
          )) ?? text}
        </tspan>
      ))}
    </text>
  );
}

export function ChartNode({ node, marks }: { node: PlacedNode; marks: ChartMarks }) {
  const { x, y, width, height, state, rows } = node;
  if (node.kind === 'start') return <circle className="chart-start" cx={x + 5} cy={y + 5} r={5} />;
  if (node.kind === 'any') {
    return (
      <g className="chart-any">
        <rect x={x} y={y} width={width} height={height} rx={height / 2} />
        <text className="chart-row" x={x + TEXT_INSET} y={y + 15}>
          {ANY_STATE}
        </text>
      </g>
    );
  }
  // A machine is never in a history state, so there is nothing to break on.
  const own = state.type === 'history' ? { ...marks, onToggle: undefined } : marks;
  const warning = warningOf([state.id], marks);
  const title = [warning, state.description].filter(Boolean).join('\n');
  return (
    <g
      className={`chart-state chart-${state.type}`}
      transform={`translate(${x} ${y})`}
      {...attributesOf([state.id], marks.onOpen ? state.name : `entering ${state.name}`, own)}
    >
      {title && <title>{title}</title>}
      <rect width={width} height={height} rx={CORNER_RADIUS} />
      <text className="chart-title" x={TEXT_INSET} y={17.5}>
        {state.name}
      </text>
      {own.onToggle && <circle className="chart-breakpoint" cx={width - 11} cy={13} r={4.5} />}
      {warning && <path className="chart-warning" d={warningPath(node)} />}
      {rows.map((row, index) => (
        <RowText
          key={index}
          {...{ row, marks }}
          within={state.id}
          x={TEXT_INSET}
          y={TITLE_HEIGHT + index * ROW_HEIGHT}
        />
      ))}
    </g>
  );
}

export function ChartEdge({ edge, marks }: { edge: PlacedEdge; marks: ChartMarks }) {
  const { label } = edge;
  const lit = label?.rows.some(({ transitions }) => transitions.some((id) => marks.lit.has(id)));
  // A loop is no change of state, so there is nothing to break on.
  const rowMarks = edge.loop ? { ...marks, onToggle: undefined } : marks;
  return (
    <g className="chart-edge" data-lit={lit || undefined}>
      <path className="chart-line" d={linePath(edge)} />
      <path className="chart-arrow" {...arrowhead(edge)} />
      {label && (
        <g transform={`translate(${label.x} ${label.y})`}>
          <rect className="chart-label" width={label.width} height={label.height} rx={5} />
          {label.rows.map((row, index) => {
            const y = 2 + index * ROW_HEIGHT;
            const name = row.spans.map(({ text }) => text).join(' ');
            const piece = row.spans.some(({ kind }) => kind === 'guard') ? 'guard' : undefined;
            const warning = warningOf(row.transitions, marks);
            return (
              <g
                key={index}
                className="chart-transition"
                {...attributesOf(row.transitions, name, rowMarks, piece)}
              >
                {warning && <title>{warning}</title>}
                <rect x={2} y={y} width={label.width - 4} height={ROW_HEIGHT} rx={3} />
                <RowText {...{ row, marks }} x={LABEL_INSET} y={y} />
              </g>
            );
          })}
        </g>
      )}
    </g>
  );
}
