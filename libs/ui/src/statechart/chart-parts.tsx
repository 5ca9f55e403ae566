import type { KeyboardEvent } from 'react';
import {
  ANY_STATE,
  LABEL_INSET,
  ROW_HEIGHT,
  TEXT_INSET,
  TITLE_HEIGHT,
  type PlacedEdge,
  type PlacedNode,
  type Row,
} from './layout';

/** What is lit and marked, by the ids of states and transitions, and what a click does. */
export interface ChartMarks {
  lit: ReadonlySet<string>;
  breakpoints: ReadonlySet<string>;
  onToggle?(id: string): void;
}

const CORNER_RADIUS = 6;
const ARROW_LENGTH = 7;

function attributesOf(id: string | undefined, name: string, marks: ChartMarks) {
  if (id === undefined) return {};
  const { lit, breakpoints, onToggle } = marks;
  const look = { 'data-id': id, 'data-lit': lit.has(id) || undefined };
  if (!onToggle) return look;
  return {
    ...look,
    role: 'button',
    tabIndex: 0,
    'aria-label': `Break on ${name}`,
    'aria-pressed': breakpoints.has(id),
    onClick: () => onToggle(id),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onToggle(id);
    },
  };
}

function RowText({ row, x, y, lit }: { row: Row; x: number; y: number; lit?: boolean }) {
  return (
    <text className="chart-row" x={x} y={y + 11.5} data-lit={lit || undefined}>
      {row.spans.map(({ kind, text }, index) => (
        <tspan key={kind} className={`chart-${kind}`}>
          {index ? ` ${text}` : text}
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
  return (
    <g
      className={`chart-state chart-${state.type}`}
      transform={`translate(${x} ${y})`}
      {...attributesOf(state.id, `entering ${state.name}`, marks)}
    >
      {state.description && <title>{state.description}</title>}
      <rect width={width} height={height} rx={CORNER_RADIUS} />
      <text className="chart-title" x={TEXT_INSET} y={17.5}>
        {state.name}
      </text>
      {marks.onToggle && <circle className="chart-breakpoint" cx={width - 11} cy={13} r={4.5} />}
      {rows.map((row, index) => (
        <RowText
          key={index}
          row={row}
          x={TEXT_INSET}
          y={TITLE_HEIGHT + index * ROW_HEIGHT}
          lit={row.transition !== undefined && marks.lit.has(row.transition)}
        />
      ))}
    </g>
  );
}

/** A path through right-angled points, with its corners rounded. */
function roundedPath(points: PlacedEdge['points']) {
  const toward = (from: number, to: number) => {
    const [a, b] = [points[from], points[to]];
    const share = Math.min(0.5, CORNER_RADIUS / Math.hypot(b.x - a.x, b.y - a.y));
    return `${a.x + (b.x - a.x) * share} ${a.y + (b.y - a.y) * share}`;
  };
  return points
    .map(({ x, y }, index) => {
      if (index === 0) return `M${x} ${y}`;
      if (index === points.length - 1) return `L${x} ${y}`;
      return `L${toward(index, index - 1)} Q${x} ${y} ${toward(index, index + 1)}`;
    })
    .join(' ');
}

export function ChartEdge({ edge, marks }: { edge: PlacedEdge; marks: ChartMarks }) {
  const { points, label, transition } = edge;
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const name = label?.rows.flatMap(({ spans }) => spans.map(({ text }) => text)).join(' ') ?? '';
  return (
    <g className="chart-edge" {...attributesOf(transition, name, marks)}>
      <path className="chart-line" d={roundedPath(points)} />
      <path
        className="chart-arrow"
        d={`M0 0 l${-ARROW_LENGTH} -3.5 v7 z`}
        transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
      />
      {label && (
        <g transform={`translate(${label.x} ${label.y})`}>
          <rect width={label.width} height={label.height} rx={4} />
          {label.rows.map((row, index) => (
            <RowText key={index} row={row} x={LABEL_INSET} y={1 + index * ROW_HEIGHT} />
          ))}
        </g>
      )}
    </g>
  );
}
