import { BUTTONS, KEYS } from '@isorama/bot-ai';
import { controlsOf, isButton } from '@isorama/excalibur/hosting';
import { useCallback, useSyncExternalStore } from 'react';
import { controlName } from './controls';
import { useMatch, type MatchProps } from './use-match';

const ROWS = [KEYS.slice(0, 5), KEYS.slice(5, 10), KEYS.slice(10)];

/** The keys and mouse buttons that the player's bot, or a person, is pressing. */
export function InputOverlay({ match }: MatchProps) {
  // A press is too brief for the panels' pace, so this follows every view.
  const subscribe = useCallback((onChange: () => void) => match.onView(onChange), [match]);
  const pressed = useSyncExternalStore(subscribe, () => {
    const { reports, frame } = match.view ?? {};
    const input = reports?.find(({ subject }) => subject === frame?.player)?.input;
    return input && [...input.keys, ...input.buttons].join(' ');
  });
  const view = useMatch(match, (state) => state.view);
  if (pressed === undefined) return null;
  const listed: readonly string[] = KEYS;
  const more = controlsOf(view)
    .map(({ control }) => control)
    .filter((key) => !listed.includes(key) && !isButton(key));
  const down = (control: string) => pressed.split(' ').includes(control) || undefined;
  return (
    <div
      className="hud-card input-overlay"
      role="img"
      aria-label={`Pressed: ${pressed || 'nothing'}`}
    >
      <div>
        {[...ROWS, ...(more.length > 0 ? [more] : [])].map((row, index) => (
          <div key={index} className="input-row" style={{ marginLeft: index * 6 }}>
            {row.map((key) => (
              <span key={key} data-down={down(key)}>
                {controlName(key)}
              </span>
            ))}
          </div>
        ))}
      </div>
      <div className="input-mouse">
        {BUTTONS.map((button) => (
          <span key={button} data-down={down(button)} />
        ))}
      </div>
    </div>
  );
}
