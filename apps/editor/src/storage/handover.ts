import type { BrowserStore } from './browser-store';

const PATIENCE_MS = 10_000;

/** Moves into `store` the drafts that this browser holds under a former server's origin. */
export async function takeOverDrafts(origin: string, projectRoot: string, store: BrowserStore) {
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
    const entries = await reply<Record<string, string>>();
    await Promise.all(Object.entries(entries).map(([key, text]) => store.write(key, text)));
    port.postMessage('stored');
    await reply();
  }

  await Promise.race([exchange(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  frame.remove();
}
