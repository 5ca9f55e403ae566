import { namesIn } from '@isorama/scene';
import { PROJECT_FOLDER, PROJECT_INDEX, type StoryFiles } from './story-files';

async function readUrl(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url.pathname}`);
  return new Uint8Array(await response.arrayBuffer());
}

const readServed = (name: string) =>
  readUrl(new URL(`${PROJECT_FOLDER}/${name}`, document.baseURI));

async function readIndex(): Promise<Record<string, string>> {
  try {
    return JSON.parse(new TextDecoder().decode(await readServed(PROJECT_INDEX)));
  } catch (error) {
    const advice = "Is 'isorama/storybook' among the addons in .storybook/main.js?";
    throw new Error(`This Storybook does not have the project's files. ${advice}`, {
      cause: error,
    });
  }
}

/** The files that the preset serves, or has put in a built Storybook. */
export const fetchedFiles: StoryFiles = {
  readUrl,
  async project() {
    const names = new Map(Object.entries(await readIndex()));
    const files = [...names.keys()].map((path) => ({ path }));
    return {
      list: async (folder) => namesIn(folder, files),
      async read(path) {
        const name = names.get(path);
        if (!name) throw new Error('there is no such file');
        return readServed(name);
      },
    };
  },
};
