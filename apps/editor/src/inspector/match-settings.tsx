import { usedSettings } from '@isorama/packs';
import {
  compileNodes,
  formatConfig,
  mapProperties,
  parseConfig,
  ROOT,
  setProperty,
  type Scene,
  type Transaction,
} from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { configChanges, ConfigForm } from '@isorama/ui';
import { useMemo, type ReactNode } from 'react';
import { matchSettingsOf } from '../nodes/match-rules';
import { subjectOf } from '../nodes/subjects';
import type { Tunable } from '../tuning/tunable';
import { TuneButton } from '../tuning/tune-button';
import { useCalmVersion } from '../walls/use-calm-version';
import { SchemaRows } from './schema-rows';
import { useEdits } from './use-edits';

/** A scene always has ground of its own. What blocks on it has no bearing on the settings. */
const SOME_GROUND = { x: 0, y: 0, width: 1, height: 1, cells: new Uint8Array(1) };

interface MatchSettingsProps {
  scene: Scene;
  preset?: string;
  config?: string;
}

/** The scene's SimConfig as a form, or as its text while that has a fault or its game has not run. */
export function MatchSettings({ scene, preset, config }: MatchSettingsProps) {
  const edit = useEdits(scene);
  const { game } = scene.settings;
  const settings = matchSettingsOf(scene);
  const version = useCalmVersion(scene);
  const used = useMemo(
    () => usedSettings({ ...compileNodes(scene), grid: SOME_GROUND }, game?.description),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the scene changes in place
    [scene, game, version],
  );
  const resolved = useMemo(() => {
    try {
      const base = settings.resolve(preset);
      return { base, config: settings.resolve(preset, parseConfig(config)) };
    } catch (error) {
      return messageOf(error);
    }
  }, [settings, preset, config]);

  if (game && !game.description) {
    return (
      <ConfigText scene={scene}>
        <p className="inspector-note">
          The game has its own settings and defaults. Play once, or trust the project, to edit them
          as a form.
        </p>
      </ConfigText>
    );
  }
  if (typeof resolved === 'string') {
    return (
      <ConfigText scene={scene}>
        <div className="property-error" role="alert">
          {resolved}
        </div>
      </ConfigText>
    );
  }
  const write = (tx: Transaction, path: string, value: unknown) => {
    const changed = settings.override(resolved.config, { [path]: value });
    const changes = configChanges(resolved.base, changed);
    const comments = config?.match(/^[ \t]*#.*/gm) ?? [];
    const text = [...comments, formatConfig(changes)].join('\n').trimEnd();
    setProperty(tx, ROOT, 'config', text || undefined);
  };
  return (
    <ConfigForm
      {...{ ...resolved, settings, used }}
      onChange={(path, value) => edit(`Set ${path}`, (tx) => write(tx, path, value))}
      beside={({ path, value, choices, integer, min, aboveMin, max }) => {
        if (typeof value !== 'number' || choices) return null;
        const tunable: Tunable = {
          ...{ label: path, value, isWhole: integer, min, aboveMin, max },
          write: (tx, next) => write(tx, path, next),
        };
        return <TuneButton scene={scene} label={path} tunables={[tunable]} />;
      }}
    />
  );
}

function ConfigText({ scene, children }: { scene: Scene; children: ReactNode }) {
  return (
    <>
      <SchemaRows
        document={scene}
        subjects={[subjectOf(ROOT, scene.propertiesOf())]}
        schema={mapProperties}
        except={['preset', 'tileUnits', 'instanceOnly']}
      />
      {children}
    </>
  );
}
