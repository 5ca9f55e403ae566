import { exportedFiles, type ExportedGame, type StoredFile } from '@isorama/project-files';
import type { FileSource } from '@isorama/scene';

/** Fetches all of a game's files, so that no later scene has to wait. `onProgress` gets 0 to 1. */
export async function download(
  { texts, media }: ExportedGame,
  onProgress: (share: number) => void,
): Promise<FileSource> {
  // Files with the same name and content are stored once.
  const stored = new Map([texts, ...Object.values(media)].map((file) => [file.url, file]));
  const total = [...stored.values()].reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;

  async function fetchFile({ url }: StoredFile): Promise<Uint8Array> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: the server answered ${response.status}.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onProgress((loaded += chunk.length) / total);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  }

  const contents = new Map<string, Uint8Array>();
  await Promise.all(
    [...stored].map(async ([url, file]) => contents.set(url, await fetchFile(file))),
  );
  const byPath: Record<string, string> = JSON.parse(
    new TextDecoder().decode(contents.get(texts.url)),
  );
  const files = new Map<string, Uint8Array>();
  for (const [path, text] of Object.entries(byPath))
    files.set(path, new TextEncoder().encode(text));
  for (const [path, { url }] of Object.entries(media))
    files.set(path, contents.get(url) as Uint8Array);
  return exportedFiles(files);
}
