import { ChevronDown } from 'lucide-react';
import { useState, type ComponentProps, type KeyboardEvent } from 'react';
import './fields.css';

export interface FieldProps<Value> {
  /** Its accessible name. */
  label: string;
  value: Value;
  onChange(value: Value): void;
  disabled?: boolean;
}

/** Text being typed: Enter or leaving the field commits it, and Escape drops it. */
export function useDraft(text: string, commit: (text: string) => void) {
  const [draft, setDraft] = useState<string>();
  const finish = () => {
    setDraft(undefined);
    if (draft !== undefined && draft !== text) commit(draft);
  };
  return {
    draft,
    setDraft,
    onBlur: finish,
    onKeyDown(event: KeyboardEvent) {
      // These keys then choose or drop an input method's characters.
      if (event.nativeEvent.isComposing) return;
      if (event.key === 'Enter') finish();
      if (event.key === 'Escape' && draft !== undefined) {
        event.stopPropagation();
        setDraft(undefined);
      }
    },
  };
}

export interface TextFieldProps
  extends FieldProps<string>, Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** Reports every keystroke, as a filter wants, and not only the finished text. */
  live?: boolean;
}

export function TextField(props: TextFieldProps) {
  const { label, value, onChange, live, className = '', ...rest } = props;
  const { draft, setDraft, onBlur, onKeyDown } = useDraft(value, onChange);
  return (
    <input
      aria-label={label}
      autoComplete="off"
      spellCheck={false}
      {...rest}
      className={`field ${className}`}
      value={draft ?? value}
      onChange={(event) => (live ? onChange : setDraft)(event.target.value)}
      onBlur={(event) => {
        onBlur();
        rest.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        onKeyDown(event);
        rest.onKeyDown?.(event);
      }}
    />
  );
}

export interface SelectOption<Value extends string> {
  value: Value;
  label: string;
  /** The heading that it is listed under. */
  group?: string;
}

export interface SelectProps<Value extends string> extends Omit<FieldProps<Value>, 'onChange'> {
  onChange(value: NoInfer<Value>): void;
  options: readonly (Value | SelectOption<Value>)[];
  /** Keeps the options' order. Without it, those with no group come first, and then each group whole. */
  inOrder?: boolean;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const { label, value, onChange, disabled } = props;
  const options = props.options.map((option): SelectOption<Value> =>
    typeof option === 'string' ? { value: option, label: option } : option,
  );
  // A value from a file may be off the list, and must not show as another.
  if (!options.some((option) => option.value === value)) options.unshift({ value, label: value });
  const groups = [...new Set([undefined, ...options.map(({ group }) => group)])];
  if (!props.inOrder) options.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
  const runs: SelectOption<Value>[][] = [];
  for (const option of options) {
    const last = runs.at(-1);
    if (last && last[0].group === option.group) last.push(option);
    else runs.push([option]);
  }
  const itemsOf = (run: SelectOption<Value>[]) =>
    run.map((option) => (
      <option key={option.value} value={option.value}>
        {option.label}
      </option>
    ));
  return (
    <span className="select">
      <select
        className="field"
        aria-label={label}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {runs.flatMap((run) =>
          run[0].group === undefined ? (
            itemsOf(run)
          ) : (
            <optgroup key={`group ${run[0].value}`} label={run[0].group}>
              {itemsOf(run)}
            </optgroup>
          ),
        )}
      </select>
      <ChevronDown size={13} aria-hidden />
    </span>
  );
}

export interface SwitchProps extends FieldProps<boolean> {
  /** Writes the label beside it, for use outside a `PropertyRow`. */
  showLabel?: boolean;
}

export function Switch({ label, value, onChange, disabled, showLabel }: SwitchProps) {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        aria-label={label}
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {showLabel && label}
    </label>
  );
}

export interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  /** Takes the values passed during a drag, so that `onChange` comes once, at its end. */
  onPreview?(value: number): void;
}

export function Slider({ label, value, onChange, onPreview, min, max, ...rest }: SliderProps) {
  const [dragged, setDragged] = useState<number>();
  const shown = dragged ?? value;
  const finish = () => {
    if (dragged !== undefined) onChange(dragged);
    setDragged(undefined);
  };
  return (
    <input
      type="range"
      className="slider"
      aria-label={label}
      style={{ backgroundSize: `${((shown - min) / (max - min || 1)) * 100}% 4px, 100% 4px` }}
      min={min}
      max={max}
      step={rest.step ?? 'any'}
      disabled={rest.disabled}
      value={shown}
      onChange={({ target }) => {
        if (!onPreview) return onChange(target.valueAsNumber);
        setDragged(target.valueAsNumber);
        onPreview(target.valueAsNumber);
      }}
      onPointerUp={finish}
      onKeyUp={finish}
      onBlur={finish}
    />
  );
}
