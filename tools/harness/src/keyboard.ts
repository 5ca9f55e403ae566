import type { Page } from 'playwright';

const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

/**
 * Presses a key of another layout than Playwright's own, which is the US one. With `types`, it also
 * enters its character, unless the page takes the key.
 */
export async function pressOnLayout(
  page: Page,
  held: readonly (keyof typeof MODIFIER_BITS)[],
  key: string,
  code: string,
  { types = false } = {},
): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const modifiers = held.reduce((bits, name) => bits | MODIFIER_BITS[name], 0);
  const send = (type: 'rawKeyDown' | 'char' | 'keyUp', more = {}) =>
    session.send('Input.dispatchKeyEvent', { type, key, code, modifiers, ...more });
  await send('rawKeyDown');
  // Chromium on Linux enters nothing while Ctrl or Alt is down.
  if (types) await send('char', { text: key, modifiers: 0 });
  await send('keyUp');
  await session.detach();
}
