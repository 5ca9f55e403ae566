import { isEmbedded, relativePath, resolvePath } from '@isorama/scene';
import { Button, NumberField, Select, Switch, TextField, type SelectOption } from '@isorama/ui';
import { FolderOpen } from 'lucide-react';
import { useRef, type ComponentProps } from 'react';
import { FilePicker } from '../files/file-picker';
import { fileNameOf } from '../model';
import { MIXED } from '../nodes/subjects';
import { useEditor } from '../workspace/use-editor';

// Fields for a value that may differ across a selection.
export interface ValueProps<Value> {
  label: string;
  value: Value | typeof MIXED | undefined;
  /** `continues` is true while a drag has more to come. */
  onChange(value: Value, continues?: boolean): void;
}

const MIXED_TEXT = 'Mixed';
const known = <Value,>(value: Value | typeof MIXED) => (value === MIXED ? undefined : value);
export const hintFor = (value: unknown, unset?: string) => (value === MIXED ? MIXED_TEXT : unset);

type NumberOptions = Omit<ComponentProps<typeof NumberField>, keyof ValueProps<number>>;

export function NumberValue({
  value,
  onChange,
  placeholder,
  ...rest
}: ValueProps<number> & NumberOptions) {
  return (
    <NumberField
      {...rest}
      value={known(value)}
      placeholder={hintFor(value, placeholder)}
      onPreview={(next) => onChange(next, true)}
      onChange={(next) => onChange(next)}
    />
  );
}

export function TextValue({
  label,
  value,
  onChange,
  ...rest
}: ValueProps<string> & { placeholder?: string; multiline?: boolean }) {
  const text = known(value) ?? '';
  const placeholder = hintFor(value, rest.placeholder);
  // A one-line field would drop the line breaks.
  if (!rest.multiline && !text.includes('\n')) {
    return (
      <TextField {...{ label, placeholder }} value={text} onChange={(next) => onChange(next)} />
    );
  }
  return (
    <textarea
      key={text}
      className="field text-area"
      aria-label={label}
      placeholder={placeholder}
      defaultValue={text}
      rows={Math.min(6, text.split('\n').length + 1)}
      onBlur={({ target }) =>
        target.value !== target.defaultValue.replace(/\r\n?/g, '\n') && onChange(target.value)
      }
    />
  );
}

export function FlagValue({ label, value, onChange }: ValueProps<boolean>) {
  return (
    <>
      <Switch label={label} value={value === true} onChange={(next) => onChange(next)} />
      {value === MIXED && <span className="muted">{MIXED_TEXT}</span>}
    </>
  );
}

/** With `unset`, the list starts with a choice of that name, whose value is ''. */
export function ChoiceValue(
  props: ValueProps<string> & {
    choices: readonly (string | SelectOption<string>)[];
    unset?: string;
  },
) {
  const { label, value, onChange, choices, unset } = props;
  const options = unset === undefined ? choices : [{ value: '', label: unset }, ...choices];
  const shown = value === MIXED ? `(${MIXED_TEXT})` : (value ?? '');
  return <Select {...{ label, options }} value={shown} onChange={(next) => onChange(next)} />;
}

/** Tiled writes `#rrggbb` or `#aarrggbb`. The swatch picks the colour, and keeps the alpha. */
export function ColorValue({ label, value, onChange }: ValueProps<string>) {
  const editor = useEditor();
  const text = known(value) ?? '';
  const [, alpha = '', rgb = '000000'] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? [];
  const picking = useRef(false);
  function type(typed: string) {
    const digits = /^#?((?:[\da-f]{2}){3,4})$/i.exec(typed.trim())?.[1];
    if (digits || typed.trim() === '') onChange(digits ? `#${digits.toLowerCase()}` : '');
    else editor.output.warn(`"${typed}" is not a colour. Write #rrggbb or #aarrggbb.`);
  }
  return (
    <>
      <input
        type="color"
        className="color-swatch"
        aria-label={`Pick ${label}`}
        data-unset={text === '' || undefined}
        value={`#${rgb}`}
        onChange={({ target }) =>
          onChange(`#${alpha}${target.value.slice(1)}`, (picking.current = true))
        }
        onBlur={() => picking.current && onChange(text, (picking.current = false))}
      />
      <TextField label={label} placeholder={hintFor(value, 'None')} value={text} onChange={type} />
    </>
  );
}

/** `value` is a project path; `onChange` gets it as the file `owner` should write it. */
export function FileValue(
  props: ValueProps<string> & { owner: string; accepts?(path: string): boolean },
) {
  const { label, value, onChange, owner, accepts = () => true } = props;
  const editor = useEditor();
  const path = value && isEmbedded(value) ? 'Embedded' : known(value);
  const onPick = (picked: string) => onChange(relativePath(owner, picked));
  const browse = () =>
    editor.showDialog(({ onClose }) => (
      <FilePicker title={`Choose ${label}`} {...{ accepts, onPick, onClose }} />
    ));
  return (
    <Button
      className="pick-button"
      icon={FolderOpen}
      aria-label={`${label}: ${path || 'none'}`}
      title={path}
      onClick={browse}
    >
      <span className="row-text">{path ? fileNameOf(path) : hintFor(value, 'Choose…')}</span>
    </Button>
  );
}

/** The project path of what `owner` names as `written`, if it names anything. */
export const pathNamed = (owner: string, written: unknown) =>
  typeof written === 'string' && written !== '' ? resolvePath(owner, written) : undefined;
