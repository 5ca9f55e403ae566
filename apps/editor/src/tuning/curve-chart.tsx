import { figureText, intervalText, matchesText, type FigureUnit } from '@isorama/playtest';
import type { CurvePoint } from './curve';

const [WIDTH, HEIGHT] = [520, 200];
const PLOT = { left: 46, right: WIDTH - 12, top: 16, bottom: HEIGHT - 22 };
const MOST_TICKS = 6;

export interface CurveChartProps {
  title: string;
  low: number;
  high: number;
  isWhole?: boolean;
  unit: FigureUnit;
  target: number;
  tolerance?: number;
  curve: readonly CurvePoint[];
  /** The value that is being played, or the answer. */
  mark?: { at: number; kind: 'trying' | 'found' | 'nearest' };
}

const valueText = (value: number) => `${Number(value.toPrecision(6))}`;

/** Round values from `low` to `high`. */
function ticksOf(low: number, high: number, leastStep = 0): number[] {
  const rough = Math.max(leastStep, (high - low) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

function heightsOf({ unit, target, tolerance = 0, curve }: CurveChartProps): [number, number] {
  if (unit === 'share') return [0, 1];
  const values = [
    target - tolerance,
    target + tolerance,
    ...curve.map(({ figure }) => figure.value),
  ];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = (most - least || Math.abs(target) || 1) / 6;
  return [least >= 0 ? Math.max(0, least - room) : least - room, most + room];
}

/** The figure against the number, with its 95% interval as a band, and the target across it. */
export function CurveChart(props: CurveChartProps) {
  const { title, low, high, isWhole, unit, target, tolerance = 0, curve, mark } = props;
  const [bottom, top] = heightsOf(props);
  const x = (value: number) =>
    PLOT.left + ((value - low) / (high - low)) * (PLOT.right - PLOT.left);
  const y = (value: number) => {
    const share = Math.min(1, Math.max(0, (value - bottom) / (top - bottom)));
    return PLOT.bottom - share * (PLOT.bottom - PLOT.top);
  };
  const along = (part: 'value' | 'low' | 'high') =>
    curve.map(({ at, figure }) => `${x(at)},${y(figure[part])}`);
  const across = { x1: PLOT.left, x2: PLOT.right };
  return (
    <svg className="tune-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
      {(unit === 'share' ? [0, 0.25, 0.5, 0.75, 1] : ticksOf(bottom, top)).map((tick) => (
        <g key={tick}>
          <line className="tune-grid" {...across} y1={y(tick)} y2={y(tick)} />
          <text x={PLOT.left - 7} y={y(tick) + 4} textAnchor="end">
            {figureText(tick, unit)}
          </text>
        </g>
      ))}
      {ticksOf(low, high, isWhole ? 1 : 0).map((tick) => (
        <text key={tick} x={x(tick)} y={HEIGHT - 5} textAnchor="middle">
          {valueText(tick)}
        </text>
      ))}
      <rect
        className="tune-tolerance"
        x={PLOT.left}
        y={y(target + tolerance)}
        width={PLOT.right - PLOT.left}
        height={y(target - tolerance) - y(target + tolerance)}
      />
      <line className="tune-target" {...across} y1={y(target)} y2={y(target)} />
      <polygon
        className="tune-band"
        points={[...along('high'), ...along('low').reverse()].join(' ')}
      />
      <polyline className="tune-line" points={along('value').join(' ')} />
      {mark && (
        <g className="tune-mark" data-kind={mark.kind}>
          <line x1={x(mark.at)} x2={x(mark.at)} y1={PLOT.top} y2={PLOT.bottom} />
          <text
            x={x(mark.at)}
            y={PLOT.top - 5}
            textAnchor={x(mark.at) > WIDTH - 40 ? 'end' : 'middle'}
          >
            {valueText(mark.at)}
          </text>
        </g>
      )}
      {curve.map(({ at, figure, matches }) => (
        <circle key={at} cx={x(at)} cy={y(figure.value)} r={1.5 + Math.log10(1 + matches)}>
          <title>{`${valueText(at)}: ${figureText(figure.value, unit)} (${intervalText(figure, unit)}), ${matchesText(matches)}`}</title>
        </circle>
      ))}
    </svg>
  );
}
