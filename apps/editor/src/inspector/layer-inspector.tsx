import {
  groupProperties,
  layerProperties,
  layerRef,
  layersAround,
  layerVerdict,
  type ImageLayer,
  type Layer,
  type Scene,
} from '@isorama/scene';
import { PropertyRow, Section } from '@isorama/ui';
import { kindOf } from '../model';
import { countOf } from '../model/names';
import { LAYER_TITLES } from '../nodes/edits';
import { helpOnLayer } from '../nodes/node-help';
import { NodeIcon } from '../nodes/node-icon';
import { MIXED, shared, subjectOf } from '../nodes/subjects';
import { ClassRow } from './class-field';
import { CustomProperties } from './custom-properties';
import { Heading } from './heading';
import { namesOf, SchemaRows } from './schema-rows';
import { useEdits } from './use-edits';
import {
  ColorValue,
  FileValue,
  FlagValue,
  NumberValue,
  pathNamed,
  TextValue,
} from './value-fields';

const DEFAULTS: Partial<ImageLayer> = {
  opacity: 1,
  tintColor: undefined,
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
};

export function LayerInspector({ scene, layers }: { scene: Scene; layers: readonly Layer[] }) {
  const edit = useEdits(scene);
  const subjects = layers.map((layer) => subjectOf(layerRef(layer.id), scene.propertiesOf(layer)));
  const type = shared(layers, (layer) => layer.type);
  const schema = type === 'group' ? groupProperties : layerProperties;
  const fieldsOf = (layer: Layer) => layer as Partial<ImageLayer>;
  const set = (title: string, fields: Partial<ImageLayer>, continues?: boolean) =>
    edit(title, (tx) => layers.forEach(({ id }) => tx.set(layerRef(id), fields)), continues);

  const field = <Key extends keyof ImageLayer>(key: Key, label: string) => ({
    label,
    value: shared(layers, (layer) => fieldsOf(layer)[key]),
    onChange: (value: ImageLayer[Key], continues?: boolean) =>
      set(`Set ${label.toLowerCase()}`, { [key]: value }, continues),
  });
  const row = (label: string, ...keys: (keyof ImageLayer)[]) => {
    const changed = layers.some((layer) =>
      keys.some((key) => fieldsOf(layer)[key] !== DEFAULTS[key]),
    );
    const reset = () =>
      set(
        `Reset ${label.toLowerCase()}`,
        Object.fromEntries(keys.map((key) => [key, DEFAULTS[key]])),
      );
    return { label, onReset: changed ? reset : undefined };
  };
  const tint = field('tintColor', 'Tint');
  const collision = layers.every(
    (layer) => layerVerdict(scene, layersAround(scene, layer))?.says === 'solid',
  );

  return (
    <>
      <Heading
        help={type === MIXED ? undefined : helpOnLayer(type)}
        icon={<NodeIcon kind={type === MIXED ? 'group' : type} size={18} />}
        title={layers.length === 1 ? layers[0].name : countOf(layers.length, 'layer')}
        note={type === MIXED ? undefined : LAYER_TITLES[type]}
      />
      <Section title="Layer">
        <PropertyRow label="Name">
          <TextValue {...field('name', 'Name')} />
        </PropertyRow>
        <ClassRow settings={scene.settings} use="layer" {...field('class', 'Class')} />
        <PropertyRow label="Visible">
          <FlagValue {...field('visible', 'Visible')} />
        </PropertyRow>
        <PropertyRow label="Locked">
          <FlagValue {...field('locked', 'Locked')} />
        </PropertyRow>
        <SchemaRows
          document={scene}
          subjects={subjects}
          schema={schema}
          except={type === 'imagelayer' ? ['solid', 'nav'] : []}
          defaults={{ solid: collision }}
          meanings={(name) =>
            name === 'floor' ? shared(layers, (layer) => scene.floors.ofLayer(layer)) : undefined
          }
        />
      </Section>
      {type === 'imagelayer' && (
        <Section title="Image">
          <PropertyRow label="Image">
            <FileValue
              label="Image"
              owner={scene.path}
              accepts={(path) => kindOf(path) === 'image'}
              value={shared(layers, (layer) => pathNamed(scene.path, fieldsOf(layer).image))}
              onChange={(image) =>
                set('Set image', { image, imageWidth: undefined, imageHeight: undefined })
              }
            />
          </PropertyRow>
          <PropertyRow label="Repeat across">
            <FlagValue {...field('repeatX', 'Repeat across')} />
          </PropertyRow>
          <PropertyRow label="Repeat down">
            <FlagValue {...field('repeatY', 'Repeat down')} />
          </PropertyRow>
        </Section>
      )}
      <Section title="Drawing">
        <PropertyRow {...row('Opacity', 'opacity')}>
          <NumberValue {...field('opacity', 'Opacity')} min={0} max={1} step={0.02} />
        </PropertyRow>
        <PropertyRow {...row('Tint', 'tintColor')}>
          <ColorValue
            {...tint}
            onChange={(color, continues) => tint.onChange(color || undefined, continues)}
          />
        </PropertyRow>
        <PropertyRow {...row('Offset', 'offsetX', 'offsetY')} description="In pixels.">
          <NumberValue {...field('offsetX', 'Offset x')} prefix="x" />
          <NumberValue {...field('offsetY', 'Offset y')} prefix="y" />
        </PropertyRow>
        <PropertyRow
          {...row('Parallax', 'parallaxX', 'parallaxY')}
          description="How fast it scrolls with the camera."
        >
          <NumberValue {...field('parallaxX', 'Parallax x')} prefix="x" step={0.05} />
          <NumberValue {...field('parallaxY', 'Parallax y')} prefix="y" step={0.05} />
        </PropertyRow>
      </Section>
      <CustomProperties
        key={layers[0].id}
        document={scene}
        subjects={subjects}
        tiledClass={scene.settings.classes.find(shared(layers, (one) => one.class) ?? '', 'layer')}
        except={namesOf(schema)}
      />
    </>
  );
}
