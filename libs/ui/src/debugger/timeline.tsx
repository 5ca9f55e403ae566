import { TICKS_PER_SECOND } from '@isorama/sim-core';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type WheelEvent,
} from 'react';
import { clockOf } from '../match/names';
import { useSize } from '../widgets/use-size';
import { drawTimeline, RULER_HEIGHT, type Span } from './draw-timeline';
import { describeAt, laneHeightOf, type Lane } from './lanes';
import './timeline.css';

export interface TimelineProps {
  /** They are drawn again whenever this is another array. */
  lanes: Lane[];
  headingOf(lane: Lane): ReactNode;
  tick: number;
  /** The last tick recorded. */
  end: number;
  onSeek(tick: number): void;
}

const LEAST_WHOLE_TICKS = 10 * TICKS_PER_SECOND;
const LEAST_ZOOMED_TICKS = 20;
const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** Lanes over time, with a playhead to drag. The wheel zooms, and with Shift it scrolls. */
export function Timeline({ lanes, headingOf, tick, end, onSeek }: TimelineProps) {
  const [{ width }, sizeRef] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [zoom, setZoom] = useState<Span & { forTick: number }>();
  const [hover, setHover] = useState<{ x: number; y: number }>();

  const whole = Math.max(LEAST_WHOLE_TICKS, end * 1.01);
  const length = zoom ? Math.min(whole, zoom.to - zoom.from) : whole;
  // A zoomed view turns the page when the playhead has moved out of it.
  const leftBehind = zoom && zoom.forTick !== tick && (tick < zoom.from || tick > zoom.to);
  if (leftBehind) setZoom({ from: tick - length / 4, to: tick + length * 0.75, forTick: tick });
  const from = length < whole ? Math.max(0, zoom?.from ?? 0) : 0;
  const to = from + length;
  const tickAt = (x: number) => from + (x / width) * length;
  const height = lanes.reduce((sum, lane) => sum + laneHeightOf(lane), RULER_HEIGHT);

  useEffect(() => {
    const context = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!context || width === 0) return;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    drawTimeline(context, { from, to, end, width, lanes });
  }, [lanes, from, to, end, width]);

  function point(event: PointerEvent) {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const x = clamp(event.clientX - left, 0, width);
    setHover({ x, y: event.clientY - top });
    if (event.buttons !== 1) return;
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) onSeek(clamp(tickAt(x), 0, end));
  }

  function zoomAbout(fixed: number, factor: number, shift = 0) {
    const next = clamp(length * factor, LEAST_ZOOMED_TICKS, whole);
    const start = clamp(fixed - ((fixed - from) * next) / length + shift, 0, whole - next);
    setZoom(next < whole ? { from: start, to: start + next, forTick: tick } : undefined);
  }

  function onWheel({ deltaX, deltaY, shiftKey }: WheelEvent) {
    const sideways = shiftKey ? deltaX + deltaY : deltaX;
    const factor = shiftKey ? 1 : Math.exp(deltaY / 400);
    zoomAbout(tickAt(hover?.x ?? 0), factor, (sideways / width) * length);
  }

  function onKeyDown(event: KeyboardEvent) {
    const stride = event.shiftKey ? TICKS_PER_SECOND : 1;
    const seek = (wanted: number) => () => onSeek(clamp(wanted, 0, end));
    const action = {
      ArrowLeft: seek(tick - stride),
      ArrowRight: seek(tick + stride),
      PageDown: seek(tick - 10 * TICKS_PER_SECOND),
      PageUp: seek(tick + 10 * TICKS_PER_SECOND),
      Home: seek(0),
      End: seek(end),
      '+': () => zoomAbout(tick, 0.5),
      '=': () => zoomAbout(tick, 0.5),
      '-': () => zoomAbout(tick, 2),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  function hoverText({ x, y }: { x: number; y: number }) {
    const at = Math.round(clamp(tickAt(x), 0, end));
    let bottom = RULER_HEIGHT;
    const lane = y < bottom ? undefined : lanes.find((lane) => y < (bottom += laneHeightOf(lane)));
    const details = lane && describeAt(lane, at, (4 * length) / width);
    return [`Tick ${at}`, details].filter(Boolean).join(' · ');
  }

  return (
    <div className="timeline">
      <div className="timeline-headings">
        <div style={{ height: RULER_HEIGHT }}>
          {length < whole && (
            <button type="button" className="link" onClick={() => setZoom(undefined)}>
              Show the whole match
            </button>
          )}
        </div>
        {lanes.map((lane, index) => (
          <div key={lane.subject ?? `at ${index}`} style={{ height: laneHeightOf(lane) }}>
            {headingOf(lane)}
          </div>
        ))}
      </div>
      <div
        ref={sizeRef}
        className="timeline-track"
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={end}
        aria-valuenow={tick}
        aria-valuetext={`Tick ${tick}, at ${clockOf(tick)}`}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setHover(undefined)}
        {...{ onWheel, onKeyDown }}
      >
        <canvas
          ref={canvas}
          width={Math.round(width * devicePixelRatio)}
          height={Math.round(height * devicePixelRatio)}
          style={{ width, height }}
        />
        <div className="timeline-playhead" style={{ left: ((tick - from) / length) * width }} />
        {hover && (
          <div
            className="timeline-hover"
            data-flipped={hover.x > width / 2}
            style={{ left: hover.x }}
          >
            <span>{hoverText(hover)}</span>
          </div>
        )}
      </div>
    </div>
  );
}
