import type { ChartLayout, DelayTicks } from '@isorama/playtest/chart';
import { describeMachine, type ChartState } from '@isorama/sim-core';
import { LocateFixed, Maximize, TriangleAlert, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import type { AnyStateMachine } from 'xstate';
import { EmptyState, IconButton } from '../widgets';
import { useSize } from '../widgets/use-size';
import { ChartEdge, ChartNode, type ChartMarks, type ChartPart } from './chart-parts';
import { useChartLayouts } from './use-chart-layouts';
import './statechart.css';

export interface StatechartProps {
  machine: AnyStateMachine;
  delayTicks?: DelayTicks;
  /** The ids of the active states, and of the transitions last taken. */
  lit?: readonly string[];
  /** In a view too small to read the whole chart in, shows the part around the active state. */
  followLit?: boolean;
  /** In such a view, starts close enough to read, at the first state that has a warning. */
  startsReadable?: boolean;
  /** The ids of the states and transitions that hold a breakpoint. */
  breakpoints?: readonly string[];
  /** Makes states and transitions clickable. One label can stand for several transitions. */
  onToggleBreakpoint?(ids: string[]): void;
  /** By the id of a state or a transition, what is wrong with it. */
  warnings?: ReadonlyMap<string, string>;
  /** Makes each state, event, guard and action a link to its source, in place of breakpoints. */
  onOpen?(part: ChartPart): void;
  /** What such a link does, before its part's name. Default: `Source of`. */
  openLabel?: string;
}

const LARGEST_FIT = 1.25;
/** A chart shows whole for as long as its states' names can be read. */
const LEAST_WHOLE_SCALE = 0.55;
const FOLLOWING_SCALE = 0.75;
const PAN_KEYS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

/** Draws any xstate machine. Drag or use the arrow keys to pan, and the wheel to zoom. */
export function Statechart({ machine, ...props }: StatechartProps) {
  const root = useMemo(() => describeMachine(machine), [machine]);
  return <ChartDrawing root={root} {...props} />;
}

/** The same, for a machine that is known only by its description. */
export function ChartDrawing(props: Omit<StatechartProps, 'machine'> & { root: ChartState }) {
  const { root, delayTicks, lit, breakpoints, onToggleBreakpoint } = props;
  const layouts = useChartLayouts(root, delayTicks);
  const [size, sizeRef] = useSize();
  const marks = {
    lit: new Set(lit),
    breakpoints: new Set(breakpoints),
    onToggle: onToggleBreakpoint,
    warnings: props.warnings,
    onOpen: props.onOpen,
    openLabel: props.openLabel,
  };
  const fitOf = ({ width, height }: ChartLayout) =>
    Math.min(LARGEST_FIT, size.width / width, size.height / height);

  let content = <p className="statechart-waiting">Laying out the chart…</p>;
  if (layouts instanceof Error) {
    content = (
      <EmptyState icon={TriangleAlert} tone="error" title="This machine could not be drawn">
        {layouts.message}
      </EmptyState>
    );
  } else if (layouts && size.width > 0) {
    const layout = layouts.reduce((best, other) => (fitOf(other) > fitOf(best) ? other : best));
    content = (
      <ChartView
        key={root.id}
        {...{ layout, marks, size }}
        name={root.id}
        fit={fitOf(layout)}
        followLit={props.followLit}
        startsReadable={props.startsReadable}
      />
    );
  }
  return (
    <div className="statechart" ref={sizeRef}>
      {content}
    </div>
  );
}

interface ChartViewProps {
  name: string;
  layout: ChartLayout;
  marks: ChartMarks;
  size: { width: number; height: number };
  fit: number;
  followLit?: boolean;
  startsReadable?: boolean;
}

/** The offset of the chart's middle from the view's, and the zoom on top of the fit. */
type View = { x: number; y: number; zoom: number };

const FITTED: View = { x: 0, y: 0, zoom: 1 };

function viewOfLit({ layout, marks, size, fit }: ChartViewProps): View {
  const zoom = fit < LEAST_WHOLE_SCALE ? FOLLOWING_SCALE / fit : 1;
  const leaves = layout.nodes.filter(({ state }) => state.children.length === 0);
  const node =
    leaves.find(({ id }) => marks.lit.has(id)) ??
    leaves.find(({ id }) => marks.warnings?.has(id)) ??
    layout.nodes[0];
  const offset = (start: number, side: 'width' | 'height') => {
    const spare = Math.max(0, layout[side] * fit * zoom - size[side]) / 2;
    const wanted = (layout[side] / 2 - start - node[side] / 2) * fit * zoom;
    return Math.min(spare, Math.max(-spare, wanted));
  };
  return { zoom, x: offset(node.x, 'width'), y: offset(node.y, 'height') };
}

function ChartView(props: ChartViewProps) {
  const { name, layout, marks, size, fit, followLit } = props;
  const [chosen, setChosen] = useState<View>();
  const view = chosen ?? (followLit || props.startsReadable ? viewOfLit(props) : FITTED);
  const setView = (change: (view: View) => View) => setChosen((last) => change(last ?? view));
  const travelledPx = useRef(0);
  const panBy = (x: number, y: number) => setView((v) => ({ ...v, x: v.x + x, y: v.y + y }));
  const zoomAt = (factor: number, x = 0, y = 0) =>
    setView((v) => {
      const zoom = Math.min(3 / fit, Math.max(0.5, v.zoom * factor));
      return { zoom, x: x + ((v.x - x) * zoom) / v.zoom, y: y + ((v.y - y) * zoom) / v.zoom };
    });

  function drag(event: PointerEvent) {
    if (!event.buttons) return;
    travelledPx.current += Math.hypot(event.movementX, event.movementY);
    if (travelledPx.current < 4) return;
    // Capturing also keeps the end of a drag from clicking a state.
    event.currentTarget.setPointerCapture(event.pointerId);
    panBy(event.movementX, event.movementY);
  }

  function panByKey(event: KeyboardEvent) {
    const offset = PAN_KEYS[event.key];
    if (!offset) return;
    event.preventDefault();
    panBy(...offset);
  }

  const scale = fit * view.zoom;
  const left = (size.width - layout.width * scale) / 2 + view.x;
  const top = (size.height - layout.height * scale) / 2 + view.y;
  return (
    <>
      <svg
        role="group"
        aria-label={`Statechart of ${name}`}
        tabIndex={0}
        onKeyDown={panByKey}
        onPointerDown={() => (travelledPx.current = 0)}
        onPointerMove={drag}
        onWheel={({ currentTarget, clientX, clientY, deltaY }) => {
          const { x, y, width, height } = currentTarget.getBoundingClientRect();
          zoomAt(Math.exp(-deltaY / 600), clientX - x - width / 2, clientY - y - height / 2);
        }}
      >
        <g transform={`translate(${left} ${top}) scale(${scale})`}>
          {layout.nodes.map((node) => (
            <ChartNode key={node.id} node={node} marks={marks} />
          ))}
          {layout.edges.map((edge) => (
            <ChartEdge key={edge.id} edge={edge} marks={marks} />
          ))}
        </g>
      </svg>
      <div className="statechart-zoom">
        <IconButton icon={ZoomOut} label="Zoom the chart out" onClick={() => zoomAt(0.8)} />
        <IconButton icon={ZoomIn} label="Zoom the chart in" onClick={() => zoomAt(1.25)} />
        <IconButton icon={Maximize} label="Fit the chart" onClick={() => setChosen(FITTED)} />
        {followLit && (
          <IconButton
            icon={LocateFixed}
            label="Follow the active state"
            pressed={!chosen}
            onClick={() => setChosen(undefined)}
          />
        )}
      </div>
    </>
  );
}
