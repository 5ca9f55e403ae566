import { NODE_TYPES, nodeTypeOf, type Scene, type SceneObject } from '@isorama/scene';
import { PropertyRow, Section } from '@isorama/ui';
import { colorOfObject, ownClassesOf } from '../classes/own-classes';
import { PlaysAs } from '../classes/plays-as';
import { fileNameOf } from '../model';
import { LOCK_PROPERTY } from '../model/locks';
import { countOf, titleOf } from '../model/names';
import { setObjectFields, type ObjectFields } from '../nodes/instances';
import { helpOnClass } from '../nodes/node-help';
import { kindOfObject, NodeIcon } from '../nodes/node-icon';
import { MIXED, shared, subjectOfObject } from '../nodes/subjects';
import { wiringOf } from '../nodes/wiring';
import type { Tunable } from '../tuning/tunable';
import { TuneButton } from '../tuning/tune-button';
import { ClassRow } from './class-field';
import { CustomProperties } from './custom-properties';
import { Heading } from './heading';
import { InstanceSection, isOverride } from './instance-section';
import { LinksSection } from './links-section';
import { positionAlong, ROTATION, sizeAlong, type Dimension } from './measures';
import { NodeSections } from './node-sections';
import { namesOf } from './schema-rows';
import { sectionsOf } from './sections';
import { useEdits } from './use-edits';
import { ChoiceValue, ColorValue, FlagValue, NumberValue, TextValue } from './value-fields';

interface ObjectsProps {
  scene: Scene;
  objects: readonly SceneObject[];
}

/** A piece of furniture's pictures, which the workbench edits. */
const FURNITURE_PICTURES = /^(tiles|picture\d+(\..*)?)$/i;

const isPart = ({ key }: SceneObject) => key.includes('/');

export function ObjectInspector({ scene, objects }: ObjectsProps) {
  const [first] = objects;
  const subjects = objects.map((object) => subjectOfObject(scene, object));
  const type = shared(objects, (object) => object.type);
  const kind = shared(objects, kindOfObject);
  const help = shared(objects, (object) => helpOnClass(scene.settings, object.class));
  const sections = sectionsOf(scene, objects);
  const internal = first.properties
    .all()
    .map(({ name }) => name)
    .filter(
      (name) =>
        (first.type === 'Instance' && isOverride(name)) ||
        (first.type === 'Furniture' && FURNITURE_PICTURES.test(name)) ||
        (isPart(first) && name.startsWith('@')),
    );
  // The Signals dock has these.
  const links = wiringOf(scene)
    .outOf(first.key)
    .flatMap(({ link, name }) => (link ? name : []));

  return (
    <>
      <Heading
        help={help === MIXED ? undefined : help}
        icon={
          <NodeIcon
            kind={kind === MIXED ? 'objectgroup' : kind}
            color={shared(objects, colorOfObject) ?? undefined}
            size={18}
          />
        }
        title={objects.length === 1 ? titleOf(first) : countOf(objects.length, 'object')}
        note={
          isPart(first)
            ? `in ${fileNameOf(first.scene.path)}`
            : objects.length === 1
              ? `id ${first.id}`
              : undefined
        }
      />
      <ObjectSection {...{ scene, objects }} />
      {kind === 'text' && !isPart(first) && <TextSection {...{ scene, objects }} />}
      <NodeSections {...{ scene, objects, subjects, sections }} />
      {type === 'Instance' && objects.length === 1 && !isPart(first) && (
        <InstanceSection {...{ scene }} instance={first} />
      )}
      {objects.length === 1 && <LinksSection {...{ scene }} node={first} />}
      <CustomProperties
        key={first.key}
        document={scene}
        subjects={subjects}
        tiledClass={scene.settings.classes.find(
          shared(objects, (one) => one.class) ?? '',
          'object',
        )}
        except={[
          ...namesOf(...sections.map(({ schema }) => schema)),
          ...internal,
          ...links,
          LOCK_PROPERTY,
        ]}
      />
    </>
  );
}

function useFieldEdits({ scene, objects }: ObjectsProps) {
  const edit = useEdits(scene);
  return (title: string, fieldsFor: (object: SceneObject) => ObjectFields, continues?: boolean) =>
    edit(
      title,
      (tx) => objects.forEach((one) => setObjectFields(tx, one.key, fieldsFor(one))),
      continues,
    );
}

function ObjectSection({ scene, objects }: ObjectsProps) {
  const set = useFieldEdits({ scene, objects });
  const [first] = objects;
  const own = !isPart(first);
  const field = <Key extends 'name' | 'class' | 'visible'>(key: Key, label: string) => ({
    label,
    value: shared(objects, (object) => object[key]),
    onChange: (value: SceneObject[Key], continues?: boolean) =>
      set(`Set ${label.toLowerCase()}`, () => ({ [key]: value }), continues),
  });
  const overridden = (label: string, ...keys: string[]) => ({
    label,
    onReset:
      !own && keys.some((key) => subjectOfObject(scene, first).sets(`@${key}`))
        ? () =>
            set(`Reset ${label.toLowerCase()}`, () =>
              Object.fromEntries(keys.map((key) => [key, undefined])),
            )
        : undefined,
  });

  const measure = (label: string, title: string, dimension: Dimension) => {
    const value = shared(objects, dimension.read);
    const onChange = (next: number, continues?: boolean) =>
      set(title, (object) => dimension.fieldsAt(object, next), continues);
    const tunable: Tunable = {
      ...{ label, value: value ?? undefined, ...dimension.limitsOf(first) },
      write: (tx, next) =>
        objects.forEach((one) => setObjectFields(tx, one.key, dimension.fieldsAt(one, next))),
    };
    return { field: { label, value, onChange }, tunable };
  };
  const tune = (label: string, ...measures: { tunable: Tunable }[]) =>
    first.shape !== 'text' && (
      <TuneButton {...{ scene, label }} tunables={measures.map(({ tunable }) => tunable)} />
    );
  const x = measure('Position x', 'Move', positionAlong('x'));
  const y = measure('Position y', 'Move', positionAlong('y'));

  // Pictures and text are sized in pixels, and shapes in tiles.
  const inPixels = shared(
    objects,
    ({ shape }) => shape === 'tile' || shape === 'text' || !scene.grid.linear,
  );
  const cell = inPixels ? { x: 1, y: 1 } : scene.grid.tileToObject({ x: 1, y: 1 });
  const width = measure('Width', 'Resize', sizeAlong('width', cell.x));
  const height = measure('Height', 'Resize', sizeAlong('height', cell.y));
  const sizeField = { min: 0, step: inPixels ? 1 : 0.25 };
  const rotation = measure('Rotation', 'Set rotation', ROTATION);
  const turns =
    own &&
    objects.every(
      ({ shape, type }) => shape !== 'point' && type !== 'Instance' && type !== 'Furniture',
    );
  const sized =
    turns && inPixels !== MIXED && objects.every(({ shape }) => !shape.startsWith('poly'));
  const className = shared(objects, (object) => object.class);
  const ownClasses = ownClassesOf(scene.settings, 'object');
  const listed = [...Object.keys(NODE_TYPES), ...ownClasses];
  const type = shared(
    objects,
    (object) =>
      listed.find((name) => name.toLowerCase() === object.class.trim().toLowerCase()) ?? '',
  );
  const isNode = className && (nodeTypeOf(className) ?? scene.settings.game?.nodeOf(className));
  const isOwnClass = className && (!isNode || scene.settings.mappingOf(className));

  return (
    <Section title="Node">
      <PropertyRow {...overridden('Name', 'name')}>
        <TextValue {...field('name', 'Name')} />
      </PropertyRow>
      {own && (
        <PropertyRow label="Type" description="What it is in a match. Tiled calls this its class.">
          <ChoiceValue
            {...field('class', 'Type')}
            value={type}
            choices={[
              ...Object.keys(NODE_TYPES),
              ...ownClasses.map((name) => ({ value: name, label: name, group: 'This project' })),
            ]}
            unset="Other"
          />
        </PropertyRow>
      )}
      {own && type === '' && (
        <ClassRow settings={scene.settings} use="object" {...field('class', 'Class')} />
      )}
      {isOwnClass && <PlaysAs {...{ scene, className }} />}
      <PropertyRow {...overridden('Position', 'x', 'y')} description="In tiles.">
        <NumberValue {...x.field} prefix="x" step={0.25} />
        <NumberValue {...y.field} prefix="y" step={0.25} />
        {tune('Position', x, y)}
      </PropertyRow>
      {sized && (
        <PropertyRow label="Size" description={inPixels ? 'In pixels.' : 'In tiles.'}>
          <NumberValue {...width.field} {...sizeField} prefix="w" />
          <NumberValue {...height.field} {...sizeField} prefix="h" />
          {tune('Size', width, height)}
        </PropertyRow>
      )}
      {turns && (
        <PropertyRow
          label="Rotation"
          onReset={
            objects.some(({ rotation }) => rotation)
              ? () => set('Reset rotation', () => ({ rotation: 0 }))
              : undefined
          }
        >
          <NumberValue {...rotation.field} unit="°" />
          {tune('Rotation', rotation)}
        </PropertyRow>
      )}
      <PropertyRow {...overridden('Visible', 'visible')}>
        <FlagValue {...field('visible', 'Visible')} />
      </PropertyRow>
      {objects.length === 1 && first.source.template && (
        <PropertyRow label="Template" description="Unset values come from this file.">
          <span className="row-text" title={first.source.template}>
            {fileNameOf(first.source.template)}
          </span>
        </PropertyRow>
      )}
    </Section>
  );
}

function TextSection({ scene, objects }: ObjectsProps) {
  const set = useFieldEdits({ scene, objects });
  type Text = Required<SceneObject>['text'];
  const field = <Key extends keyof Text>(key: Key, label: string) => ({
    label,
    value: shared(objects, ({ text }) => text?.[key]),
    onChange: (value: Text[Key], continues?: boolean) =>
      set(
        `Set ${label.toLowerCase()}`,
        ({ text }) => ({ text: text && { ...text, [key]: value } }),
        continues,
      ),
  });
  const color = field('color', 'Colour');
  return (
    <Section title="Text">
      <PropertyRow label="Text">
        <TextValue {...field('text', 'Text')} multiline />
      </PropertyRow>
      <PropertyRow label="Font">
        <TextValue {...field('fontFamily', 'Font')} />
      </PropertyRow>
      <PropertyRow label="Font size">
        <NumberValue {...field('pixelSize', 'Font size')} integer min={1} unit="px" />
      </PropertyRow>
      <PropertyRow label="Colour">
        <ColorValue
          {...color}
          onChange={(value, continues) => color.onChange(value || '#000000', continues)}
        />
      </PropertyRow>
      <PropertyRow label="Bold">
        <FlagValue {...field('bold', 'Bold')} />
      </PropertyRow>
      <PropertyRow label="Italic">
        <FlagValue {...field('italic', 'Italic')} />
      </PropertyRow>
      <PropertyRow label="Wrap">
        <FlagValue {...field('wrap', 'Wrap')} />
      </PropertyRow>
    </Section>
  );
}
