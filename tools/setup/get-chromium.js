import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from '@isorama/harness/chromium';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

if (!findChromium()) {
  console.error('No Chromium found. Getting one…');
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (canUseApt) run('apt-get update -qq && apt-get install -y -qq chromium');
  if (!findChromium() && !run('npx playwright install chromium')) {
    console.error('Could not get Chromium. Install it, or set ISORAMA_CHROMIUM to its path.');
    process.exit(1);
  }
}
