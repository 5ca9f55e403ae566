import {
  Check,
  Gamepad2,
  Layers,
  LocateFixed,
  Pause,
  Play,
  StepBack,
  StepForward,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Button, IconButton, Select, Spacer, Toolbar, ToolbarSeparator, Tooltip } from '../widgets';
import { keyHintsOf } from './controls';
import { canTakeOver, focusOf, isDriving, OVERLAYS, type Overlay } from './match-state';
import { clockOf, isUnit, nameOf } from './names';
import { useMatch, type MatchProps } from './use-match';
import './match.css';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, Infinity];

const speedOptions = SPEEDS.map((speed) => ({
  value: String(speed),
  label: speed === Infinity ? 'Max' : `${speed}×`,
}));

export interface TransportProps extends MatchProps {
  /** The app's keys, for the tooltips. */
  shortcuts?: { pause?: string; step?: string; stepBack?: string; follow?: string };
}

/** Pause, step and speed; the tick and its hash; the camera, the overlays and taking over. */
export function Transport({ match, shortcuts = {} }: TransportProps) {
  const view = useMatch(match, (state) => state.view);
  const focus = useMatch(match, focusOf);
  const followed = useMatch(match, (state) => state.followed);
  const tick = view?.frame.tick ?? 0;
  const over = !view || view.frame.over || (view.replay !== undefined && tick === view.end);
  const driving = isDriving(view);
  const followable = focus !== undefined && isUnit(focus, view);
  const following = followable && followed === focus;
  return (
    <Toolbar label="Playback" className="transport">
      <IconButton
        icon={StepBack}
        label="Step back"
        shortcut={shortcuts.stepBack}
        disabled={tick === 0}
        onClick={() => match.seekBy(-1)}
      />
      <IconButton
        variant="primary"
        className="transport-play"
        icon={view?.paused ? Play : Pause}
        label={view?.paused ? 'Resume' : 'Pause'}
        shortcut={shortcuts.pause}
        disabled={over}
        onClick={() => match.togglePaused()}
      />
      <IconButton
        icon={StepForward}
        label="Step"
        shortcut={shortcuts.step}
        disabled={over}
        onClick={() => match.step()}
      />
      <Select
        label="Speed"
        value={String(view?.speed ?? 1)}
        options={speedOptions}
        onChange={(speed) => match.setSpeed(Number(speed))}
      />
      <div className="transport-time">
        <strong>{clockOf(tick, 1)}</strong>
        <div>
          <span>
            tick <span data-testid="tick">{tick}</span>
          </span>
          {view?.hash && (
            <span>
              hash <code data-testid="hash">{view.hash}</code>
            </span>
          )}
        </div>
      </div>
      <Spacer />
      <IconButton
        icon={LocateFixed}
        label={followable ? `Follow ${nameOf(focus, view)}` : 'Follow'}
        shortcut={shortcuts.follow}
        disabled={!followable}
        pressed={following}
        onClick={() => match.follow(following ? undefined : focus)}
      />
      <OverlayMenu match={match} />
      <ToolbarSeparator />
      <Tooltip
        text={keyHintsOf(view)
          .map((hint) => hint.join(': '))
          .join(' · ')}
      >
        <Button
          icon={Gamepad2}
          pressed={driving}
          disabled={!driving && !canTakeOver(view)}
          onClick={() => match.takeOver(!driving)}
        >
          {driving ? 'Hand back' : 'Take over'}
        </Button>
      </Tooltip>
    </Toolbar>
  );
}

function OverlayMenu({ match }: MatchProps) {
  const overlays = useMatch(match, (state) => state.overlays);
  const hasGame = useMatch(match, ({ view }) => view?.game !== undefined);
  const names = (Object.keys(OVERLAYS) as Overlay[]).filter((name) => hasGame || name !== 'gizmos');
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton icon={Layers} label="Match overlays" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4}>
          {names.map((name) => (
            <DropdownMenu.CheckboxItem
              key={name}
              className="menu-item"
              checked={overlays[name]}
              onCheckedChange={(shown) => match.setOverlay(name, shown)}
              onSelect={(event) => event.preventDefault()}
            >
              <Check size={14} visibility={overlays[name] ? 'visible' : 'hidden'} aria-hidden />
              {OVERLAYS[name]}
            </DropdownMenu.CheckboxItem>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
