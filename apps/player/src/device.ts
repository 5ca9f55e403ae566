export type Device = 'keys' | 'touch' | 'pad';

/** The page shows the controls of the device that was used last. The style sheet sees to that. */
export function noteDevice(device: Device): void {
  if (document.body.dataset.device !== device) document.body.dataset.device = device;
}

export function watchDevices(): void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  addEventListener('keydown', () => noteDevice('keys'), true);
  addEventListener(
    'pointerdown',
    ({ pointerType }) => noteDevice(pointerType === 'touch' ? 'touch' : 'keys'),
    true,
  );
}
