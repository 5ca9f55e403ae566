import { readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser, serveFolder } from '@isorama/harness';
import { findFirefox, launchFirefox } from '@isorama/harness/firefox';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

// Playwright drives Chromium and Puppeteer drives Firefox, by calls that both have.

const TILE = 64;
const VIEWPORT = { width: 400, height: 300 };
const PATIENT = { timeout: 120_000 };

/** For each example, a change that brings a win near, and the input without which it never comes. */
const GAMES = {
  stealth: {
    scene: 'scenes/manor.tmj',
    ending: 'Escaped',
    shorten(map) {
      for (const object of map.layers.flatMap(({ objects = [] }) => objects)) {
        if (object.type === 'Loot')
          Object.assign(object, { x: 7 * TILE, y: 21 * TILE, width: 0, height: 0 });
        if (object.type === 'Exit')
          Object.assign(object, { x: 5 * TILE, y: 19 * TILE, width: TILE, height: TILE });
      }
    },
    play: (page) => page.keyboard.down('w'),
  },
  'tower-defence': {
    scene: 'scenes/crossroads.tmj',
    ending: 'Held',
    shorten(map) {
      const value = 'game.waves=1\ngame.lives=1\nroles.creep.health=10';
      map.properties.push({ name: 'config', type: 'string', value });
    },
    async play(page) {
      const [x, y] = await page.evaluate(`{
        const plot = isorama.map.groundToWorld({ x: 13.5, y: 14.5 });
        isorama.engine.screen.worldToPageCoordinates(plot).toArray();
      }`);
      await page.mouse.click(x, y);
      await page.waitForFunction('isorama.hud.Gold < 160');
      await page.evaluate('isorama.engine.timescale = 100');
    },
  },
};

/** How many colours it has. A blank page with a few labels has some hundreds. */
async function coloursOf(page) {
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  return new Set(Array.from({ length: data.length / 4 }, (_, at) => data.readUInt32LE(at * 4)))
    .size;
}

/** Exports both example games with the installed package, and plays them in both browsers. */
export function testExportedGames({ shell, inGame, installed }) {
  const firefox = findFirefox();
  const hashes = {};
  let server;

  beforeAll(async () => {
    for (const [name, { scene, shorten }] of Object.entries(GAMES)) {
      shell(`npx isorama new ${name} --template ${name}`);
      const map = JSON.parse(readFileSync(inGame(name, scene), 'utf8'));
      shorten(map);
      writeFileSync(inGame(name, scene), JSON.stringify(map));
      shell(`npx isorama export ${name} --out www/short/${name}`);
    }
    const stealth = installed('examples/games/stealth');
    shell(`npx isorama export "${stealth}" --out www/whole/stealth`);
    const hashOf = (scene) => JSON.parse(shell(`npx isorama run "${scene}" --seed 3 --json`)).hash;
    hashes['whole/stealth'] = hashOf(`${stealth}/${GAMES.stealth.scene}`);
    hashes['short/tower-defence'] = hashOf(inGame('tower-defence', GAMES['tower-defence'].scene));
    server = await serveFolder(inGame('www'));
  }, 300_000);
  afterAll(() => server?.stop());

  const browsers = [
    ['Chromium', launchBrowser],
    ...(firefox ? [['Firefox', () => launchFirefox(firefox)]] : []),
  ];
  describe.each(browsers)('in %s', (_, launch) => {
    let browser;
    beforeAll(async () => void (browser = await launch()), PATIENT.timeout);
    afterAll(() => browser?.close());

    async function visit(path) {
      const page = await browser.newPage();
      const errors = [];
      page.setDefaultTimeout(PATIENT.timeout);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      onTestFinished(() => page.close());
      await (page.setViewportSize ?? page.setViewport).call(page, VIEWPORT);
      await page.goto(`${server.url}/${path}`);
      const screenWith = async (selector) => {
        await page.waitForSelector(`dialog[open] ${selector}`);
        return page.evaluate('document.querySelector("dialog").textContent');
      };
      return { page, errors, screenWith };
    }

    test.each(Object.keys(GAMES))('a person wins the exported %s', async (name) => {
      const { page, errors, screenWith } = await visit(`short/${name}/?seed=1`);
      await screenWith('button');
      await page.keyboard.press('Enter');
      await GAMES[name].play(page);
      expect(await coloursOf(page)).toBeGreaterThan(5000);
      expect(await screenWith('.figures')).toContain(`Victory${GAMES[name].ending}`);
      expect(errors).toEqual([]);
    });

    test.each(['whole/stealth', 'short/tower-defence'])(
      'bots end %s on the hash of run',
      async (name) => {
        const { errors, screenWith } = await visit(`${name}/?player=bot&seed=3&speed=1000`);
        expect(await screenWith('.proof')).toContain(`hash ${hashes[name]}`);
        expect(errors).toEqual([]);
      },
    );
  });
}
