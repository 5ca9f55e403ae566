import { launch, type Browser } from 'puppeteer-core';
import which from 'which';

/** Beyond what Puppeteer turns off, these keep Firefox off the network. */
const OFFLINE = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** The path of a stock Firefox: from `ISORAMA_FIREFOX`, or from PATH. If there is none, says so. */
export function findFirefox(): string | undefined {
  const found = which.sync(process.env.ISORAMA_FIREFOX ?? 'firefox-esr', { nothrow: true });
  if (!found)
    console.warn('Skipping what needs Firefox: install firefox-esr, or set ISORAMA_FIREFOX.');
  return found ?? undefined;
}

/** Starts it headless, over WebDriver BiDi. Playwright drives only its own build of Firefox. */
export function launchFirefox(executablePath: string | undefined): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { ...OFFLINE, 'webgl.force-enabled': true },
    defaultViewport: { width: 1366, height: 768 },
    env: {
      ...process.env,
      // It forbids all but loopback, and makes a release build accept the settings server above.
      MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1',
      // With no display, WebGL can come only from Mesa's EGL.
      MOZ_WEBGL_FORCE_EGL: '1',
    },
  });
}
