import { lagOf, overrideConfig, type SimConfig } from '@isorama/packs';
import { messageOf } from '@isorama/sim-core/error';
import { ListFilter, SearchX } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import {
  EmptyState,
  IconButton,
  NumberField,
  PropertyRow,
  Section,
  Select,
  Switch,
  TextField,
} from '../widgets';
import {
  isChanged,
  leavesOf,
  settingsOf,
  type Setting,
  type SettingGroup,
  type SettingValue,
} from './settings';
import './config-form.css';

export interface ConfigFormProps {
  /** What a reset returns to. */
  base: SimConfig;
  config: SimConfig;
  /** What a running match began with. A change that does not wholly reach it is then marked. */
  started?: SimConfig;
  /** Called only with a value that the whole config accepts. A reset passes the base's value. Without it, the form is read-only. */
  onChange?(path: string, value: SettingValue): void;
}

/** Edits a SimConfig, with a field for each setting of its schema. */
export const ConfigForm = memo(function ConfigForm(props: ConfigFormProps) {
  const { base, config, started = config, onChange } = props;
  const [filter, setFilter] = useState('');
  const [changedOnly, setChangedOnly] = useState(false);
  const [refusal, setRefusal] = useState<{ path: string; message: string }>();
  const settings = useMemo(() => settingsOf(base, config), [base, config]);
  const lags = useMemo(() => {
    const leaves = leavesOf(settingsOf(started, config));
    return new Map(
      leaves.map(({ path, baseValue, value }) => [path, lagOf(path, baseValue, value)]),
    );
  }, [started, config]);

  function change(path: string, value: SettingValue) {
    try {
      overrideConfig(config, { [path]: value });
    } catch (error) {
      return setRefusal({ path, message: messageOf(error) });
    }
    setRefusal(undefined);
    onChange?.(path, value);
  }

  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = words.length > 0 || changedOnly;
  const matches = (setting: Setting) =>
    (!changedOnly || isChanged(setting)) &&
    words.every((word) => `${setting.path} ${setting.help}`.toLowerCase().includes(word));

  function render(node: Setting | SettingGroup) {
    if (!('children' in node)) {
      const { path, label, help = '', baseValue } = node;
      const resettable = onChange && isChanged(node) && baseValue !== undefined;
      return (
        matches(node) && (
          <PropertyRow
            key={path}
            label={label}
            description={`${help} (${path})`}
            error={refusal?.path === path ? refusal.message : undefined}
            note={lags.get(path)}
            onReset={resettable ? () => change(path, baseValue) : undefined}
          >
            <fieldset disabled={!onChange}>
              <SettingField setting={node} onChange={(value) => change(path, value)} />
            </fieldset>
          </PropertyRow>
        )
      );
    }
    const leaves = leavesOf(node.children);
    const changes = leaves.filter(isChanged).length;
    return (
      leaves.some(matches) && (
        <Section
          key={`${node.path} ${narrowed}`}
          title={node.label}
          defaultOpen={narrowed}
          actions={changes > 0 && <span className="config-count">{changes} changed</span>}
        >
          {node.children.map(render)}
        </Section>
      )
    );
  }

  return (
    <div className="config-form">
      <div className="config-filter">
        <TextField
          live
          label="Filter settings"
          placeholder="Filter settings"
          value={filter}
          onChange={setFilter}
        />
        <IconButton
          icon={ListFilter}
          label="Show only changed settings"
          pressed={changedOnly}
          onClick={() => setChangedOnly(!changedOnly)}
        />
      </div>
      {settings.map(render)}
      {!leavesOf(settings).some(matches) && (
        <EmptyState icon={SearchX} title={filter ? 'No setting matches' : 'Nothing is changed'} />
      )}
    </div>
  );
});

const UNSET = '(unset)';

function SettingField(props: { setting: Setting; onChange(value: SettingValue): void }) {
  const { path: label, value, baseValue, choices, integer, min, aboveMin, max } = props.setting;
  const { onChange } = props;
  if (choices) {
    return (
      <Select
        label={label}
        value={String(value ?? UNSET)}
        options={choices.map((choice) => String(choice ?? UNSET))}
        onChange={(choice) => onChange(choice === UNSET ? null : choice)}
      />
    );
  }
  if (typeof value === 'boolean') return <Switch {...{ label, value, onChange }} />;
  if (typeof value !== 'number') return <TextField {...{ label, onChange }} value={value ?? ''} />;
  // A step of one to ten hundredths of the usual value suits both 0.75 and 3000.
  const step = 10 ** Math.floor(Math.log10(Math.abs(Number(baseValue)) || 10) - 1);
  return (
    <NumberField
      {...{ label, value, onChange, integer, min, aboveMin, max }}
      step={integer ? Math.max(1, step) : step}
    />
  );
}
