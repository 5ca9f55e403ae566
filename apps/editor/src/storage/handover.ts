import { belongsTo, newerEntries, type Entries, type LocalStore } from './entries';

const PATIENCE_MS = 10_000;

/** Gives all of a store to `receive`, and then removes all but what its open pages still write to. */
export async function handOverDrafts(
  store: LocalStore,
  pages: readonly string[],
  receive: (entries: Entries) => Promise<unknown>,
) {
  const entries = await store.readAll();
  await receive(entries);
  const left = Object.keys(entries).filter((key) => !belongsTo(key, pages));
  await store.write(Object.fromEntries(left.map((key) => [key, null])));
}

export async function receiveDrafts(store: LocalStore, entries: Entries): Promise<void> {
  await store.write(newerEntries(entries, await store.readAll()));
}

/** Moves into `store` the drafts that this browser holds under a former server's origin. */
export async function takeOverDrafts(origin: string, projectRoot: string, store: LocalStore) {
  const frame = Object.assign(document.createElement('iframe'), {
    src: `${origin}/handover.html`,
    hidden: true,
  });
  const { port1: port, port2 } = new MessageChannel();
  const reply = <T>() =>
    new Promise<T>((resolve) => (port.onmessage = ({ data }) => resolve(data)));

  async function exchange() {
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    frame.contentWindow?.postMessage(projectRoot, origin, [port2]);
    await receiveDrafts(store, await reply<Entries>());
    port.postMessage('stored');
    await reply();
  }

  await Promise.race([exchange(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  frame.remove();
}
