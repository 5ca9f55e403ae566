import { useCallback, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { useDraft, type FieldProps } from './fields';
import { Complaint } from './tooltip';
import { readNumber } from './typed-number';

export interface NumberFieldProps extends Omit<FieldProps<number>, 'value'> {
  /** Undefined shows the placeholder: the value is unset, or differs across a selection. */
  value: number | undefined;
  /** What steps and drags start from while it is unset. */
  fallback?: number;
  min?: number;
  /** `min` itself is not allowed, so there is no nearest value for one that is too low. */
  aboveMin?: boolean;
  max?: number;
  /** What an arrow key or four pixels of drag add. Shift makes it ten times more, Alt a tenth. */
  step?: number;
  integer?: boolean;
  /** Short texts inside the field, such as `x` before and `u/s` after. */
  prefix?: string;
  unit?: string;
  placeholder?: string;
  /** Takes the values passed during a drag. `onChange` comes once, at its end. */
  onPreview?(value: number): void;
  /** Called when the text is deleted. Without it the field goes back to its value. */
  onClear?(): void;
}

const DRAG_PX_PER_STEP = 4;

/** Twelve digits hide binary noise, as in 0.1 + 0.2. */
const tidy = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(12)));

/** A number to type, to step with the arrow keys, or to drag sideways. */
export function NumberField(props: NumberFieldProps) {
  const { label, value, onChange, min = -Infinity, max = Infinity, step = 1, integer } = props;
  const input = useRef<HTMLInputElement>(null);
  const pressedAtX = useRef<{ x: number; from: number }>(undefined);
  const [dragged, setDragged] = useState<number>();
  const [fault, setFault] = useState<string>();
  const clearFault = useCallback(() => setFault(undefined), []);

  const start = value ?? props.fallback ?? 0;
  const isTooLow = (number: number) => props.aboveMin && number <= min;
  function fit(raw: number) {
    const number = integer ? Math.round(raw) : tidy(raw);
    if (isTooLow(number)) return isTooLow(start) ? min + step : Math.min(start, min + step);
    return Math.min(max, Math.max(min, number));
  }
  function read(entered: string) {
    const number = readNumber(entered, integer);
    return typeof number === 'number' && isTooLow(number)
      ? { fault: `${label} must be above ${min}.` }
      : number;
  }
  const stepFor = ({ shiftKey, altKey }: KeyboardEvent | PointerEvent) =>
    step * (shiftKey ? 10 : altKey && !integer ? 0.1 : 1);

  const shown = dragged ?? value;
  const text = shown === undefined ? '' : String(tidy(shown));
  const { draft, setDraft, onBlur, onKeyDown } = useDraft(text, (entered) => {
    const number = read(entered);
    if (entered.trim() === '') props.onClear?.();
    else if (typeof number === 'number') onChange(fit(number));
    else setFault(number.fault);
  });
  const typed = read(draft ?? text);
  const unreadable = !!draft?.trim() && typeof typed !== 'number';

  function takeKey(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !unreadable) return stepByKey(event);
    // The text stays, to be put right, and no form is sent with the old value.
    event.preventDefault();
    setFault(typed.fault);
  }

  function stepByKey(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return onKeyDown(event);
    event.preventDefault();
    setDraft(undefined);
    onChange(fit((typeof typed === 'number' ? typed : start) + direction * stepFor(event)));
  }

  function press(event: PointerEvent) {
    if (event.button !== 0 || props.disabled || document.activeElement === input.current) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAtX.current = { x: event.clientX, from: value ?? fit(start) };
  }

  function drag(event: PointerEvent) {
    if (!pressedAtX.current) return;
    const steps = Math.trunc((event.clientX - pressedAtX.current.x) / DRAG_PX_PER_STEP);
    if (steps === 0 && dragged === undefined) return;
    const next = fit(pressedAtX.current.from + steps * stepFor(event));
    setDragged(next);
    props.onPreview?.(next);
  }

  function release() {
    if (!pressedAtX.current) return;
    pressedAtX.current = undefined;
    setDragged(undefined);
    if (dragged !== undefined) return onChange(dragged);
    input.current?.focus();
    input.current?.select();
  }

  return (
    <Complaint text={fault} onClose={clearFault}>
      <span
        className="field number-field"
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
      >
        {props.prefix && <span aria-hidden>{props.prefix}</span>}
        <input
          ref={input}
          role="spinbutton"
          inputMode="decimal"
          autoComplete="off"
          aria-label={label}
          aria-valuenow={shown}
          aria-valuemin={props.min}
          aria-valuemax={props.max}
          aria-invalid={unreadable}
          placeholder={props.placeholder}
          disabled={props.disabled}
          value={draft ?? text}
          onChange={(event) => {
            clearFault();
            setDraft(event.target.value);
          }}
          onBlur={onBlur}
          onKeyDown={takeKey}
        />
        {props.unit && <span aria-hidden>{props.unit}</span>}
      </span>
    </Complaint>
  );
}
