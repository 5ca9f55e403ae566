import {
  mapProperties,
  MOVED_NODES,
  readProperties,
  REPLACEABLE,
  replacementProperty,
  ROOT,
  type Scene,
} from '@isorama/scene';
import { Button, PropertyRow, Section } from '@isorama/ui';
import { Map as MapIcon, Scaling } from 'lucide-react';
import { stemOf } from '../model';
import { matchSettingsOf } from '../nodes/match-rules';
import { MAP_HELP } from '../nodes/node-help';
import { subjectOf } from '../nodes/subjects';
import { useEditor } from '../workspace/use-editor';
import { ClassRow } from './class-field';
import { CustomProperties } from './custom-properties';
import { Heading } from './heading';
import { MatchSettings } from './match-settings';
import { SceneLooks } from './scene-looks';
import { namesOf, SchemaRows } from './schema-rows';
import { useEdits } from './use-edits';
import { ColorValue } from './value-fields';

export function MapInspector({ scene }: { scene: Scene }) {
  const editor = useEditor();
  const edit = useEdits(scene);
  const { map } = scene;
  const subjects = [subjectOf(ROOT, scene.propertiesOf())];
  const { preset, config } = readProperties(mapProperties, subjects[0].properties).values;
  const setBackground = (color: string, continues?: boolean) =>
    edit(
      'Set background',
      (tx) => tx.set(ROOT, { backgroundColor: color || undefined }),
      continues,
    );

  return (
    <>
      <Heading
        help={MAP_HELP}
        icon={<MapIcon size={18} className="level-info" aria-hidden />}
        title={stemOf(scene.path)}
        note="Scene"
      />
      <Section title="Map">
        <PropertyRow label="Size" description="In tiles.">
          {map.infinite ? (
            'Infinite'
          ) : (
            <Button
              className="pick-button"
              icon={Scaling}
              aria-label={`Resize map: ${map.width} × ${map.height}`}
              onClick={() => void editor.run('map.resize')}
            >
              {map.width} × {map.height}
            </Button>
          )}
        </PropertyRow>
        <PropertyRow label="Grid">
          {map.tileWidth} × {map.tileHeight} px, {map.orientation}
        </PropertyRow>
        <ClassRow
          settings={scene.settings}
          use="map"
          value={map.class}
          onChange={(name) => edit('Set class', (tx) => tx.set(ROOT, { class: name }))}
        />
        <PropertyRow
          label="Background"
          onReset={map.backgroundColor ? () => setBackground('') : undefined}
        >
          <ColorValue label="Background" value={map.backgroundColor} onChange={setBackground} />
        </PropertyRow>
      </Section>
      <Section title="Match">
        <SchemaRows
          arePlayed
          document={scene}
          subjects={subjects}
          schema={mapProperties}
          except={['config']}
          choices={{ preset: Object.keys(matchSettingsOf(scene).presets) }}
        />
        <MatchSettings {...{ scene, preset, config }} />
      </Section>
      <SceneLooks scene={scene} />
      <CustomProperties
        document={scene}
        subjects={subjects}
        tiledClass={scene.settings.classes.find(map.class, 'map')}
        except={[
          ...namesOf(mapProperties),
          'isorama',
          MOVED_NODES,
          ...REPLACEABLE.map(replacementProperty),
        ]}
      />
    </>
  );
}
