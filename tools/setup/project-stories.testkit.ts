import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, openPage, serveFolder } from '@isorama/harness';
import { beforeAll, expect, onTestFinished, test } from 'vitest';

/** A new project's Storybook and its tests, from the installed package. */
export function testProjectStories({ shell, inGame }) {
  const project = inGame('my heist');
  const inProject = (...path) => join(project, ...path);

  function runTests() {
    let output;
    try {
      output = shell('npm test -s -- --reporter json', project);
    } catch (failure) {
      output = failure.stdout;
    }
    const { testResults } = JSON.parse(output);
    return testResults.flatMap(({ assertionResults, message }) =>
      message ? [{ status: 'failed', failureMessages: [message] }] : assertionResults,
    );
  }

  beforeAll(() => {
    shell('npx isorama new "my heist" --template stealth');
    shell('npm install --prefer-offline --no-audit', project);
  }, 600_000);

  test('its Storybook builds, and each story passes in Chromium', async () => {
    writeFileSync(inProject('notes.json'), '"not for publishing"');
    shell('npm run build-storybook', project);
    const built = (...path) => inProject('storybook-static', ...path);
    const entries = Object.values(JSON.parse(readFileSync(built('index.json'), 'utf8')).entries);
    expect(entries.map(({ id }) => id)).toEqual(
      expect.arrayContaining(
        ['guard', 'thief'].flatMap((role) =>
          ['docs', 'alone', 'arena'].map((story) => `roles-${role}--${story}`),
        ),
      ),
    );
    const published = JSON.parse(readFileSync(built('isorama-project/index.json'), 'utf8'));
    expect(Object.keys(published)).toContain('scenes/manor.tmj');
    expect(Object.keys(published)).not.toContain('notes.json');
    expect(JSON.parse(shell('npx isorama check . --json', project))).toEqual([]);

    const [site, browser] = await Promise.all([serveFolder(built()), launchBrowser()]);
    onTestFinished(async () => (await browser.close(), site.stop()));
    const { page, errors } = await openPage(
      browser,
      `${site.url}/iframe.html?id=roles-guard--alone`,
    );
    await page.getByRole('group', { name: 'Statechart of guard' }).waitFor();
    // The others, and then the first again, since a story that is open is not played a second time.
    for (const { id } of entries.filter(({ type }) => type === 'story').reverse()) {
      const failures = await page.evaluate((storyId) => {
        const [channel, thrown] = [globalThis.__STORYBOOK_ADDONS_CHANNEL__, []];
        channel.on('playFunctionThrewException', ({ message }) => thrown.push(message));
        return new Promise((done) => {
          channel.on(
            'storyFinished',
            (story) => story.storyId === storyId && done([story.status, ...thrown]),
          );
          channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
        });
      }, id);
      expect([id, ...failures]).toEqual([id, 'success']);
    }
    expect(errors).toEqual([]);
  });

  test('the stories of every template pass as tests, and one that is wrong fails', () => {
    rmSync(inProject('storybook-static'), { recursive: true, force: true });
    // Each finds its own project, and this one's packages.
    for (const options of ['plain', 'empty --template empty', 'towers --template tower-defence'])
      shell(`npx isorama new ${options}`, project);
    cpSync(inProject('stories/thief.stories.ts'), inProject('stories/wrong.stories.ts'));
    const text = readFileSync(inProject('stories/wrong.stories.ts'), 'utf8');
    writeFileSync(inProject('stories/wrong.stories.ts'), text.replace("'fleeing'", "'hiding'"));

    const results = runTests();
    const failed = results.filter(({ status }) => status !== 'passed');
    expect(failed.flatMap(({ failureMessages }) => failureMessages)).toEqual([
      expect.stringContaining('Move 1, at tick 1: It is in fleeing, not in hiding.'),
    ]);
    const files = ['.', 'plain', 'empty', 'towers'].flatMap((folder) =>
      readdirSync(inProject(folder, 'stories')),
    );
    expect(results.filter(({ title }) => title === 'Arena')).toHaveLength(files.length);
    expect(results.map(({ title }) => title)).toContain('LooksIntoANoise');
  });
}
