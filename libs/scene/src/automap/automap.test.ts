import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allLayers, allObjects, loadAutomapRules, Region, retargetRuleList } from '../index';
import { KIT, open, properties, USE_KIT } from '../scene.testkit';
import {
  after,
  mapOf,
  optionArea,
  pictures,
  rulesOf,
  run,
  sceneWith,
  tiles,
} from './automap.testkit';

// A test for each feature of the Automapping page in Tiled's manual, in its order.

const swap = (from: string, to: string, values = {}) =>
  rulesOf([tiles('input_G', from), tiles('output_G', to)], values);
const ONE = mapOf([tiles('G', '1')]);
const count = (text: string, tile: string) => text.split(tile).length - 1;
const LAWN = Array(40).fill('1'.repeat(50)).join('/');

describe('the rules file', () => {
  async function resultWith(files: Record<string, string>, name = 'maps/town 1.tmx') {
    const map = ONE.replace('art/', '../art/');
    const scene = await open({
      [name]: map,
      'to2.tmx': swap('1', '2'),
      'to3.tmx': swap('#', '3'),
      ...KIT,
      ...files,
    });
    await run(scene);
    return pictures(scene).G;
  }
  const project = (file: string) => ({
    'game.tiled-project': JSON.stringify({ automappingRulesFile: file }),
  });

  test('lists rule maps in order, between comments and blank lines', async () => {
    expect(await resultWith({ 'maps/rules.txt': '# a\n\n  ../to2.tmx  \n// ../to3.tmx' })).toBe(
      '2',
    );
    expect(await resultWith({ 'maps/rules.txt': '../to2.tmx\n../to3.tmx' })).toBe('3');
  });

  test('is read as Windows saves it', async () => {
    expect(await resultWith({ 'maps/Rules.TXT': '\ufeff..\\to2.tmx\r\n' })).toBe('2');
  });

  test('may be the project’s, as a list or one map, unless the map’s folder has one', async () => {
    expect(await resultWith({ ...project('all.txt'), 'all.txt': 'to2.tmx' })).toBe('2');
    expect(await resultWith(project('to3.tmx'))).toBe('3');
    expect(await resultWith({ ...project('to3.tmx'), 'maps/rules.txt': '../to2.tmx' })).toBe('2');
  });

  test('may list another list, whose filters end with it', async () => {
    const lists = { 'maps/rules.txt': '../more.txt\n../to2.tmx', 'more.txt': '[cave*]\nto3.tmx' };
    expect(await resultWith(lists)).toBe('2');
    expect(await resultWith(lists, 'maps/Cave.tmx')).toBe('3');
  });

  test('keeps rules to the maps that a filter names, until [*]', async () => {
    expect(await resultWith({ 'maps/rules.txt': '[town*]\n../to2.tmx\n[x]\n../to3.tmx' })).toBe(
      '2',
    );
    expect(await resultWith({ 'maps/rules.txt': '[x]\n../to3.tmx\n[*]\n../to2.tmx' })).toBe('2');
  });

  test.each([
    ['\nlost.tmx', 'maps/rules.txt, line 2: maps/lost.tmx: there is no such file'],
    ['rules.txt', 'maps/rules.txt, line 1: maps/rules.txt lists itself.'],
    ['../to2.tmx\n'.repeat(10_001), 'line 10001: rules may list 10000 files at most.'],
  ])('says where it is wrong: %#', async (text, message) => {
    await expect(resultWith({ 'maps/rules.txt': text })).rejects.toThrow(message);
  });

  test('follows a rule map that moves, and no other text is taken for one', () => {
    const follow = (text: string) =>
      retargetRuleList('rules.txt', Buffer.from(text), (path) =>
        path === 'a b.tmx' ? 'r/c.tmx' : undefined,
      );
    expect(follow('\ufeff a b.tmx \r\n# a b.tmx\r\n[a*]\r\nd.tmx')).toBe(
      '\ufeff r/c.tmx \r\n# a b.tmx\r\n[a*]\r\nd.tmx',
    );
    expect(follow('My maps\na b.tmx')).toBeUndefined();
  });
});

describe('a rule map', () => {
  test('has a rule for each patch of tiles, joined at corners too', async () => {
    expect(
      await after('1.3/...', [tiles('input_G', '1..3/....'), tiles('output_G', '...4/.2..')]),
    ).toBe('1.4/.2.');
  });

  test('matches all its rules at once, and applies them from the top and the left', async () => {
    expect(await after('12', [tiles('input_G', '1.2'), tiles('output_G', '2.3')])).toBe('23');
    expect(
      await after('1', [
        tiles('input_G', '..1.1/...../1....'),
        tiles('output_G', '..2.3/...../4....'),
      ]),
    ).toBe('4');
    expect(await after('1', [tiles('input_G', '1.1'), tiles('output_G', '2.3')])).toBe('3');
  });

  test('leaves out layers that start with //, and looks into groups', async () => {
    const layers = [
      `<group name="a">${tiles('input_G', '1')}</group>`,
      tiles('OUTPUT_G', '2'),
      tiles('// notes', '3'),
    ];
    expect(await after('1', layers)).toBe('2');
  });

  test('works with another numbering or an embedded copy of the tileset, and brings one that is lacking', async () => {
    const embedded =
      '<tileset firstgid="3" name="copy" tilewidth="64" tileheight="64"><image source="art/kit.png"/></tileset>';
    const copy = await sceneWith(mapOf([tiles('G', '31')], {}, {}, embedded), [swap('1', '2')]);
    await run(copy);
    expect([pictures(copy).G, copy.tilesets.length]).toEqual(['41', 1]);
    const bare = await sceneWith(mapOf([tiles('G', '.')], {}, {}, ''), [swap('1._', '3.2')]);
    await run(bare);
    expect([pictures(bare).G, bare.tilesets.map(({ tileset }) => tileset.path)]).toEqual([
      '2',
      ['art/kit.tsx'],
    ]);
  });

  test.each([
    [[tiles('input_G', '1')], 'rule1.tmx: a rule map needs a layer named output_NAME.'],
    [[tiles('Notes', '1')], 'rule1.tmx, layer "Notes": name it input_NAME or output_NAME'],
    [
      [tiles('output_G', '1'), '<objectgroup name="input_G"/>'],
      '"input_G": it must be a tile layer',
    ],
    [[tiles('regions', '1'), tiles('Regions', '1')], 'only one such layer'],
    [
      [tiles('input_G', '1', { AutoEmpty: 'maybe' })],
      'AutoEmpty must be true or false, and is "maybe"',
    ],
  ])('is refused with the cause: %#', async (layers, message) => {
    await expect(after('1', layers)).rejects.toThrow(message);
  });

  test('says what in it has no effect', async () => {
    const odd =
      '<objectgroup name="rule_options"><object id="4" x="0" y="0"><ellipse/></object></objectgroup>';
    const layers = [
      tiles('input_G', '1', { Flip: true }),
      tiles('output_G', '2'),
      tiles('my_notes', '1'),
      odd,
    ];
    const hex = mapOf([tiles('G', '1')], {}, { orientation: 'hexagonal', staggeraxis: 'y' });
    const { warnings } = await loadAutomapRules(
      await sceneWith(hex, [rulesOf(layers, { Script: 'x' })]),
    );
    expect(warnings).toEqual([
      'rule1.tmx: automapping has no property "Script".',
      'rule1.tmx, layer "input_G": automapping has no property "Flip".',
      'rule1.tmx, layer "my_notes": it is neither an input nor an output, and is left out.',
      'rule1.tmx, object 4: only upright rectangles count on rule_options.',
      expect.stringContaining('map.tmx is hexagonal. As in Tiled, rules go by columns and rows'),
    ]);
  });
});

describe('inputs', () => {
  const marked = async (before: string, ...inputs: string[]) => {
    const width = /width="(\d+)"/.exec(inputs[0])![1];
    return after(before, [...inputs, tiles('output_G', '9'.padEnd(Number(width), '.'))]);
  };

  test('look at the lowest layer of their name, underscores and all, and a missing one is empty', async () => {
    const map = mapOf([tiles('a_b', '1.'), tiles('a_b', '.1')]);
    const scene = await sceneWith(map, [
      rulesOf([tiles('input_a_b', '1'), tiles('input_no', '_'), tiles('output_O', '2')]),
    ]);
    await run(scene);
    expect(pictures(scene).O).toBe('2.');
  });

  test('inputnot matches all but its tiles', async () => {
    expect(await marked('123.', tiles('inputnot_G', '1'), tiles('inputnot_G', '2'))).toBe('1299');
  });

  test('of one index combine cell by cell, and other indices are whole alternatives', async () => {
    const inputs = [tiles('input1_G', '11'), tiles('input1_G', '22'), tiles('inputB_G', '34')];
    expect(await marked('12.21.34.14', ...inputs)).toBe('92.91.94.14');
  });

  test.each([
    ['Empty', '1.2', ['_'], '192'],
    ['Ignore', '152.2', ['1~2'], '952.2'],
    ['NonEmpty', '1.2', ['#'], '9.9'],
    ['Other, which takes an empty cell', '11.12', ['1?'], '19.92'],
    ['Other, once the rule uses Empty', '.1..12', ['_1?'], '.1.912'],
    ['Negate', '123.', ['1', '2', '!'], '1299'],
  ])('have the special tile %s', async (_, before, inputs, wanted) => {
    expect(await marked(before, ...inputs.map((one) => tiles('input_G', one)))).toBe(wanted);
  });

  test('take any tile with a MatchType for special', async () => {
    const own = `<tileset firstgid="8" name="own" tilewidth="1" tileheight="1"><tile id="0">${properties({ MatchType: 'NonEmpty' })}</tile></tileset>`;
    const rules = mapOf([tiles('input_G', '8'), tiles('output_G', '2')], {}, {}, USE_KIT + own);
    const scene = await sceneWith(mapOf([tiles('G', '1.3')]), [rules]);
    await run(scene);
    expect(pictures(scene).G).toBe('2.2');
  });

  test.each(['AutoEmpty', 'StrictEmpty'])(
    '%s makes blank cells ask for empty ones',
    async (name) => {
      const inputs = (on: boolean) => [
        tiles('input_G', '1.', { [name]: on }),
        tiles('inputnot_X', '.1'),
      ];
      expect(await marked('1.12', ...inputs(true))).toBe('9.12');
      expect(await marked('1.12', ...inputs(false))).toBe('9.92');
    },
  );

  test.each([
    ['IgnoreHorizontalFlip', '99vdr'],
    ['IgnoreVerticalFlip', '9h9dr'],
    ['IgnoreDiagonalFlip', '9hv9r'],
    ['IgnoreHexRotate120', '9hvd9'],
  ])('%s lets that flip match', async (name, wanted) => {
    expect(await marked('1hvdr', tiles('input_G', '1', { [name]: true }))).toBe(wanted);
  });
});

describe('outputs', () => {
  test('erase with Empty, keep their flips, and add their layer only once they have a tile for it', async () => {
    const outputs = [
      tiles('output_G', '_..'),
      tiles('output_New', 'h..'),
      tiles('output_Never', '..1'),
    ];
    const scene = await sceneWith(mapOf([tiles('G', '12')]), [
      rulesOf([tiles('input_G', '1.7'), ...outputs]),
    ]);
    await run(scene);
    expect(pictures(scene)).toEqual({ G: '.2', New: 'h.' });
  });

  test('with an index are drawn by Probability, with a blank one never, and with none always', async () => {
    const layers = [
      tiles('input_G', '1'),
      tiles('outputA_G', '2', { Probability: 9 }),
      tiles('outputA_X', '2', { Probability: 2 }),
      tiles('outputB_G', '3', { Probability: 0.5 }),
      tiles('outputC_G', '.'),
      tiles('output_Y', '4'),
    ];
    const scene = await sceneWith(mapOf([tiles('G', LAWN)]), [rulesOf(layers)]);
    await run(scene);
    const { G, X, Y } = pictures(scene);
    expect([count(G, '1'), count(Y, '4'), X]).toEqual([0, 2000, G.replaceAll('3', '.')]);
    expect(count(G, '2') / 2000).toBeCloseTo(0.8, 1);
  });

  test('give their other properties to their layer', async () => {
    const scene = await sceneWith(ONE, [
      rulesOf([tiles('input_G', '1'), tiles('output1_G', '2', { Probability: 2, ySort: true })]),
    ]);
    await run(scene);
    expect(scene.map.layers[0].properties).toEqual([{ name: 'ySort', type: 'bool', value: true }]);
  });

  const lamps = `<objectgroup name="output_Things">
    <object id="1" name="lamp" x="16" y="8"><properties><property name="by" type="object" value="2"/></properties><point/></object>
    <object id="2" name="switch" x="4" y="4" width="8" height="8"/>
    <object id="3" name="on the line" x="32" y="8"><point/></object></objectgroup>`;
  const placesOf = (scene) =>
    allObjects(scene.map).map(({ id, name, x, y, properties }) =>
      [id, name, x, y, properties[0]?.value].join(' ').trim(),
    );

  test('may be objects, whose references stay among each copy', async () => {
    const scene = await sceneWith(mapOf([tiles('G', '1.1')]), [
      rulesOf([tiles('input_G', '1.'), lamps]),
    ]);
    await run(scene);
    expect(placesOf(scene)).toEqual([
      '1 lamp 16 8 2',
      '2 switch 4 4',
      '3 lamp 80 8 4',
      '4 switch 68 4',
    ]);
    await run(scene, { drawnOn: ['G'] });
    expect(placesOf(scene), 'drawing over them adds no more').toHaveLength(4);
  });

  test('are first erased under the input layers’ tiles with DeleteTiles, objects too', async () => {
    const old =
      '<objectgroup name="Things"><object id="7" x="40" y="8"><point/></object><object id="8" x="70" y="8"><point/></object></objectgroup>';
    const map = mapOf([tiles('G', '12.'), tiles('O', '555'), old]);
    const scene = await sceneWith(map, [
      rulesOf([tiles('input_G', '1.'), tiles('output_O', '3.'), lamps], { DeleteTiles: true }),
    ]);
    await run(scene);
    expect(pictures(scene).O).toBe('3.5');
    expect(allObjects(scene.map).map(({ name, x }) => name ?? x)).toEqual([70, 'lamp', 'switch']);
  });
});

describe('a rule map’s properties', () => {
  const edge = [tiles('input_G', '_1'), tiles('output_G', '.9')];

  test('MatchOutsideMap takes the outside for empty, as an infinite map always does', async () => {
    expect(await after('1.1', edge)).toBe('1.9');
    expect(await after('1.1', edge, { MatchOutsideMap: true })).toBe('9.9');
    const chunk =
      '<layer name="G" width="2" height="1"><data encoding="csv"><chunk x="-5" y="-5" width="2" height="1">1,1</chunk></data></layer>';
    const scene = await sceneWith(mapOf([chunk], {}, { infinite: 1 }), [
      rulesOf(edge, { WrapBorder: true }),
    ]);
    await run(scene);
    expect(pictures(scene).G).toBe('91');
  });

  test('OverflowBorder repeats the border, and WrapBorder, which wins, goes round', async () => {
    const pair = (left: string) => [tiles('input_G', `${left}1`), tiles('output_G', '89')];
    expect(await after('132', pair('1'), { OverflowBorder: true })).toBe('932');
    expect(await after('132', pair('2'), { OverflowBorder: true })).toBe('132');
    expect(await after('132', pair('2'), { OverflowBorder: true, WrapBorder: true })).toBe('938');
  });

  test('MatchInOrder lets a rule see what those before it did, as the next rule map always does', async () => {
    expect(
      await after('12', [tiles('input_G', '1.2'), tiles('output_G', '2.3')], {
        matchinorder: 'true',
      }),
    ).toBe('33');
    const scene = await sceneWith(mapOf([tiles('G', '12')]), [swap('1', '2'), swap('2', '3')]);
    await run(scene);
    expect(pictures(scene).G).toBe('33');
  });

  test('AutomappingRadius widens the region that is looked at', async () => {
    const [layers, region] = [
      [tiles('input_G', '1'), tiles('output_G', '2')],
      Region.ofCells([{ x: 2, y: 0 }]),
    ];
    expect(await after('11111', layers, {}, { region })).toBe('11211');
    expect(await after('11111', layers, { AutomappingRadius: 1 }, { region })).toBe('12221');
  });
});

describe('a rule’s options', () => {
  const layers = [tiles('input_G', '1.2'), tiles('output_G', '8.9')];

  test('ModX, ModY and their offsets space it out, wherever the region starts', async () => {
    const lawn = '111111/111111/111111';
    const values = { ModX: 3, OffsetX: 1, ModY: 2 };
    expect(await after(lawn, layers, values)).toBe('181181/111111/181181');
    const region = Region.ofRect({ x: 2, y: 1, width: 4, height: 2 });
    expect(await after(lawn, layers, values, { region })).toBe('111111/111111/111181');
    expect(await after('111/111', layers, { ModY: 2, OffsetY: 1 })).toBe('111/888');
  });

  test('Probability is its chance, which falls the same way for a seed', async () => {
    const rolled = (seed: number) => after(LAWN, layers, { Probability: 0.25 }, { seed });
    expect(count(await rolled(1), '8') / 2000).toBeCloseTo(0.25, 1);
    expect(await rolled(1)).toBe(await rolled(1));
    expect(await rolled(2)).not.toBe(await rolled(1));
    expect(await after('1', layers, { Probability: 0 })).toBe('1');
  });

  test('a rectangle on rule_options sets them for the rules inside it, over the map’s', async () => {
    expect(await after('12', [...layers, optionArea(2, 1, { Disabled: true })])).toBe('82');
    expect(
      await after('12', [...layers, optionArea(2, 1, { Disabled: false })], { Disabled: true }),
    ).toBe('19');
  });

  test.each(['NoOverlappingOutput', 'NoOverlappingRules'])(
    '%s keeps it off its own output',
    async (name) => {
      const rock = [tiles('input_G', '11'), tiles('output_G', '23')];
      expect(await after('11111', rock)).toBe('22223');
      expect(await after('11111', rock, { [name]: true })).toBe('23231');
    },
  );

  test('a locked layer is left alone, unless IgnoreLock is set', async () => {
    const locked = mapOf([tiles('G', '1', {}, 'locked="1"')]);
    const [kept, changed] = await Promise.all(
      [false, true].map((IgnoreLock) => sceneWith(locked, [swap('1', '2', { IgnoreLock })])),
    );
    expect([(await run(kept)).locked, (await run(changed)).locked]).toEqual([['G'], []]);
    expect([pictures(kept).G, pictures(changed).G]).toEqual(['1', '2']);
  });
});

describe('while drawing', () => {
  test('only rule maps that read a changed layer run, over all that earlier ones have written', async () => {
    const from = (input: string, output: string, picture: string) =>
      rulesOf([tiles(`input_${input}`, '#.'), tiles(`output_${output}`, picture)]);
    const map = mapOf([tiles('G', '1111'), tiles('Other', '1111')]);
    const scene = await sceneWith(map, [
      from('Other', 'Never', '5.'),
      from('G', 'A', '.2'),
      from('A', 'B', '.3'),
    ]);
    await run(scene, { region: Region.ofCells([{ x: 0, y: 0 }]), drawnOn: ['G'] });
    expect(pictures(scene)).toEqual({ G: '1111', Other: '1111', A: '.2..', B: '..3.' });
  });

  test('rules that follow each stroke leave what one run over the whole map does', async () => {
    const shadows = [
      rulesOf([tiles('input_G', '1./..'), tiles('input_G', '!./..'), tiles('output_S', '../._')], {
        MatchOutsideMap: true,
      }),
      rulesOf([tiles('input_G', '1./..'), tiles('output_S', '../.2')]),
    ];
    const strokes = fc.array(fc.tuple(fc.nat(4), fc.nat(4), fc.nat(2)), { maxLength: 12 });
    const property = fc.asyncProperty(strokes, async (dabs) => {
      const blank = Array(5).fill('.....').join('/');
      const [drawn, whole] = await Promise.all(
        [0, 1].map(() => sceneWith(mapOf([tiles('G', blank), tiles('S', blank)]), shadows)),
      );
      for (const [x, y, gid] of dabs) {
        for (const scene of [drawn, whole])
          scene.edit('Paint', (tx) => tx.setCell(allLayers(scene.map)[0].id, x, y, gid));
        await run(drawn, { region: Region.ofCells([{ x, y }]), drawnOn: ['G'] });
      }
      await run(whole);
      expect(pictures(drawn)).toEqual(pictures(whole));
    });
    await fc.assert(property, { numRuns: 20 });
  });
});

describe('rules from before Tiled 1.9', () => {
  test('are marked out by regions, match in order, and take a blank cell for some other tile', async () => {
    expect(
      await after('12', [
        tiles('regions', '1.1'),
        tiles('input_G', '1.2'),
        tiles('output_G', '2.3'),
      ]),
    ).toBe('33');
    expect(
      await after('12.1.11', [
        tiles('regions', '11'),
        tiles('input_G', '1.'),
        tiles('output_G', '9.'),
      ]),
    ).toBe('92.1.11');
  });

  test('may mark their inputs and outputs apart', async () => {
    const regions = [tiles('regions_input', '1..'), tiles('regions_output', '.1.')];
    expect(
      await after('1...', [...regions, tiles('input_G', '15.'), tiles('output_G', '789')]),
    ).toBe('18..');
  });

  test('draw an output that is blank, or has no index, like any other', async () => {
    const layers = [
      tiles('regions', '1'),
      tiles('input_G', '1'),
      tiles('output_G', '2'),
      tiles('output1_G', '.'),
    ];
    expect(count(await after(LAWN, layers), '2') / 2000).toBeCloseTo(0.5, 1);
  });
});
