import { BrowserStore } from './browser-store';
import { handOverDrafts } from './handover';
import { openPages } from './open-pages';

// Runs in a hidden frame on a port that the project was served on before. The server lets only
// the editor frame it.
addEventListener('message', async ({ data: projectRoot, source, ports: [editor] }) => {
  if (source !== parent) return;
  await handOverDrafts(new BrowserStore(projectRoot), await openPages(), (entries) => {
    editor.postMessage(entries);
    // The editor answers once it has stored them itself.
    return new Promise((stored) => (editor.onmessage = stored));
  });
  editor.postMessage('done');
});
