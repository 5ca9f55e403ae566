import { BrowserStore } from './browser-store';

// Runs in a hidden frame on a port that the project was served on before. The server lets only
// the editor frame it.
addEventListener('message', async ({ data: projectRoot, source, ports: [editor] }) => {
  if (source !== parent) return;
  const store = new BrowserStore(projectRoot);
  const entries = await store.readAll();
  // The editor answers once it has stored them itself.
  editor.onmessage = async () => {
    await Promise.all(Object.keys(entries).map((key) => store.write(key, null)));
    editor.postMessage('done');
  };
  editor.postMessage(entries);
});
