// Plain JavaScript, since the set-up script and Vitest's config load it without a compiler.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';

/** The path of a Chromium: from `ISORAMA_CHROMIUM`, from PATH, or Playwright's own copy. */
export function findChromium() {
  return [
    process.env.ISORAMA_CHROMIUM,
    ...['chromium', 'chromium-browser', 'google-chrome'].map(
      (name) => which.sync(name, { nothrow: true }) ?? undefined,
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** Playwright launch options that give WebGL with no GPU and keep the browser off the network. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // An emulated GPU takes ten times as long to put the page's own boxes and text together.
      '--disable-gpu-compositing',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}
