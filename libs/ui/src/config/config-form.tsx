import { lagOf, settingsOf, type SimConfig } from '@isorama/packs';
import type { Settings } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import { ListFilter, SearchX } from 'lucide-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import {
  Button,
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
  settingTree,
  valueAt,
  type Setting,
  type SettingGroup,
  type SettingValue,
} from './settings';
import './config-form.css';

export interface ConfigFormProps {
  /** From `settingsOf(description)`. Without it, the built-in ones. */
  settings?: Settings<SimConfig>;
  /** From `usedSettings`. Any other setting shows only if it is changed, searched for or asked for. */
  used?: readonly string[];
  /** What a reset returns to. */
  base: SimConfig;
  config: SimConfig;
  /** What a running match began with. A change that does not wholly reach it is then marked. */
  started?: SimConfig;
  /**
   * Called only with a value that the whole config accepts. A reset passes the base's value.
   * Without it, the form is read-only.
   */
  onChange?(path: string, value: SettingValue): void;
  /** Shown after a setting's field. */
  beside?(setting: Setting): ReactNode;
}

/** Edits a SimConfig, with a field for each setting of its schema. */
export const ConfigForm = memo(function ConfigForm(props: ConfigFormProps) {
  const { settings = settingsOf(), used, base, config, started = config, onChange } = props;
  const [filter, setFilter] = useState('');
  const [changedOnly, setChangedOnly] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const [refusal, setRefusal] = useState<{ path: string; message: string }>();
  const tree = useMemo(() => settingTree(settings, base, config), [settings, base, config]);

  function change(path: string, value: SettingValue) {
    try {
      settings.override(config, { [path]: value });
    } catch (error) {
      return setRefusal({ path, message: messageOf(error) });
    }
    setRefusal(undefined);
    onChange?.(path, value);
  }

  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = words.length > 0 || changedOnly;
  const isRelevant = (setting: Setting) =>
    !used || isChanged(setting) || used.some((part) => `${setting.path}.`.startsWith(`${part}.`));
  const unused = leavesOf(tree).filter((setting) => !isRelevant(setting)).length;
  const matches = (setting: Setting) =>
    (narrowed || showsAll || isRelevant(setting)) &&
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
            note={lagOf(path, valueAt(started, path), node.value)}
            onReset={resettable ? () => change(path, baseValue) : undefined}
          >
            <fieldset disabled={!onChange}>
              <SettingField setting={node} onChange={(value) => change(path, value)} />
            </fieldset>
            {props.beside?.(node)}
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
      {tree.map(render)}
      {unused > 0 && !narrowed && (
        <div className="config-unused">
          <Button onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Hide' : 'Show'} {unused} unused settings
          </Button>
        </div>
      )}
      {!leavesOf(tree).some(matches) && (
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
