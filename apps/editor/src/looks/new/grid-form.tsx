import { TEAM_COLORS } from '@isorama/render-iso';
import {
  titleOfClip,
  USUAL_FRAME_MS,
  type ClipDraft,
  type GridAction,
  type GridLayout,
} from '@isorama/scene';
import {
  Button,
  IconButton,
  NumberField,
  PropertyRow,
  Select,
  Switch,
  TextField,
} from '@isorama/ui';
import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import type { GridSheet } from './grid-sheet';
import '../looks.css';

const READINGS = (['direction', 'action'] as const).flatMap((lineIs) =>
  (['rows', 'columns'] as const).map((lines) => ({
    value: `${lines} ${lineIs}`,
    label: `Each ${lines.slice(0, -1)} is ${lineIs === 'action' ? 'an action' : 'a direction'}`,
    reading: { lines, lineIs },
  })),
);

interface GridFormProps {
  sheet: GridSheet;
  layout: GridLayout;
  onChange(layout: GridLayout): void;
}

/** Says how the actions and directions lie in a sheet. */
export function GridForm({ sheet, layout, onChange }: GridFormProps) {
  const { lines, lineIs, directions, actions, pingPong } = layout;
  const change = (parts: Partial<GridLayout>) => onChange({ ...layout, ...parts });

  /** The next action starts where the last one ends, if there is room, and else on the next free line. */
  function addAction() {
    const last = actions.at(-1) ?? { row: 0, column: 0, frames: 0, durationMs: USUAL_FRAME_MS };
    const [along, line, length] =
      lines === 'rows'
        ? (['column', 'row', sheet.columns] as const)
        : (['row', 'column', sheet.rows] as const);
    const count =
      lineIs === 'direction' ? directions.split(/[\s,;]+/).filter(Boolean).length || 1 : 1;
    const end = last[along] + last.frames;
    const place =
      lineIs === 'direction' && end < length
        ? { [along]: end, frames: length - end }
        : { [line]: last[line] + count, [along]: 0 };
    change({ actions: [...actions, { ...last, ...place, name: '' }] });
  }

  return (
    <>
      <PropertyRow label="Layout">
        <Select
          label="Layout"
          value={`${lines} ${lineIs}`}
          options={READINGS}
          onChange={(value) =>
            onChange(sheet.guess(READINGS.find((one) => one.value === value)?.reading))
          }
        />
      </PropertyRow>
      <PropertyRow
        label="Directions"
        description="Compass points on the screen, in the sheet’s order. A - passes over one, and any that are missing are mirrored. An action named as “walk e” has only that one."
      >
        <TextField
          live
          label="Directions"
          placeholder="Such as s w e n"
          value={directions}
          onChange={(text) => change({ directions: text })}
        />
      </PropertyRow>
      <PropertyRow
        label="There and back"
        description="For a walk of three frames: left, standing, right."
      >
        <Switch
          label="There and back"
          value={pingPong}
          onChange={(value) => change({ pingPong: value })}
        />
      </PropertyRow>
      <div className="grid-actions" role="group" aria-label="Actions">
        {['Action', 'Row', 'Column', 'Frames', 'ms', ''].map((title) => (
          <span key={title} className="muted">
            {title}
          </span>
        ))}
        {actions.map((action, index) => (
          <ActionRow
            key={index}
            number={index + 1}
            action={action}
            onChange={(next) =>
              change({ actions: actions.toSpliced(index, 1, ...(next ? [next] : [])) })
            }
          />
        ))}
      </div>
      <Button icon={Plus} className="grid-add" onClick={addAction}>
        Add action
      </Button>
    </>
  );
}

function ActionRow(props: {
  number: number;
  action: GridAction;
  onChange(action?: GridAction): void;
}) {
  const { number, action, onChange } = props;
  const field = (label: string, key: Exclude<keyof GridAction, 'name'>, shift = 0) => {
    const set = (value: number) => onChange({ ...action, [key]: value - shift });
    return (
      <NumberField
        integer
        min={1}
        max={60_000}
        label={`${label} of action ${number}`}
        value={action[key] + shift}
        onChange={set}
        onPreview={set}
      />
    );
  };
  return (
    <>
      <TextField
        live
        label={`Name of action ${number}`}
        placeholder="walk, or walk e"
        value={action.name}
        onChange={(name) => onChange({ ...action, name })}
      />
      {field('Row', 'row', 1)}
      {field('Column', 'column', 1)}
      {field('Frames', 'frames')}
      {field('Milliseconds', 'durationMs')}
      <IconButton icon={X} label={`Remove action ${number}`} onClick={() => onChange()} />
    </>
  );
}

/** The sheet with its cuts, and a named box around each clip. */
export function GridPreview({
  sheet,
  url,
  clips,
}: {
  sheet: GridSheet;
  url: string;
  clips: readonly ClipDraft[];
}) {
  const pattern = useId();
  const {
    pixels: { width, height },
    cut,
    columns,
    rows,
  } = sheet;
  const step = { width: cut.tileWidth + cut.spacing, height: cut.tileHeight + cut.spacing };
  const unit = Math.max(width, height) / 420;
  const actions = [...new Set(clips.map(({ action }) => action))];
  const boxes = new Map<string, ClipDraft>();
  // An idle that was made from another clip's frame would hide that one's name.
  for (const clip of clips.toReversed()) {
    const isInside = [...boxes.values()].some(({ frames }) =>
      frames.some(({ tileId }) => tileId === clip.frames[0].tileId),
    );
    if (clip.action !== 'idle' || !isInside) boxes.set(titleOfClip(clip), clip);
  }
  return (
    <figure className="look-sheet">
      <svg
        role="img"
        aria-label="The sheet, cut into animations"
        viewBox={`0 0 ${width} ${height}`}
      >
        <pattern id={pattern} x={cut.margin} y={cut.margin} {...step} patternUnits="userSpaceOnUse">
          <rect
            width={cut.tileWidth}
            height={cut.tileHeight}
            fill="none"
            stroke="#fff4"
            strokeWidth={unit}
          />
        </pattern>
        <rect {...{ width, height }} fill="#39404f" />
        <image
          href={url}
          {...{ width, height }}
          style={{ imageRendering: unit < 1 ? 'pixelated' : undefined }}
        />
        <rect
          x={cut.margin}
          y={cut.margin}
          width={columns * step.width}
          height={rows * step.height}
          fill={`url(#${pattern})`}
        />
        {[...boxes].map(([title, { action, frames }]) => {
          const ids = frames.map(({ tileId }) => tileId);
          const [first, last] = [sheet.rectOf(Math.min(...ids)), sheet.rectOf(Math.max(...ids))];
          const color = TEAM_COLORS[actions.indexOf(action) % TEAM_COLORS.length];
          return (
            <g key={title} transform={`translate(${first.x + unit} ${first.y + unit})`}>
              <rect
                width={last.x + last.width - first.x - 2 * unit}
                height={last.y + last.height - first.y - 2 * unit}
                fill="none"
                stroke={color}
                strokeWidth={1.5 * unit}
              />
              <text x={2 * unit} y={10 * unit} fontSize={10 * unit} strokeWidth={3 * unit}>
                {title}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption className="muted">
        {width} × {height} px, cut into {columns} × {rows} frames
      </figcaption>
    </figure>
  );
}
