/** A ship that points along +x. Its trim takes the element's colour. */
const HULL = `<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <g class="galaxy-exhaust">
    <path d="M-36-13Q-60-14-92-8Q-60-2-36-3ZM-36 13Q-60 14-92 8Q-60 2-36 3Z" fill="#59b7ff" opacity=".55"/>
    <path d="M-36-11Q-50-11-66-8Q-50-5-36-5ZM-36 11Q-50 11-66 8Q-50 5-36 5Z" fill="#eaf7ff"/>
  </g>
  <g stroke="#10141f" stroke-width="1.5" stroke-linejoin="round">
    <path d="M14-9-22-42-38-44-28-12Z" fill="#b9c4d8"/>
    <path d="M14 9-22 42-38 44-28 12Z" fill="#8491ab"/>
    <path d="M-10-31-22-42-38-44-34-31ZM-10 31-22 42-38 44-34 31Z" fill="currentColor"/>
    <path d="M-39-14h20v11h-20ZM-39 3h20v11h-20Z" fill="#4a5570"/>
    <path d="M50 0Q32-11 6-13L-30-9V0Z" fill="#eef2fa"/>
    <path d="M50 0Q32 11 6 13L-30 9V0Z" fill="#b4bfd4"/>
    <path d="M-30-3H-2V3H-30Z" fill="currentColor"/>
    <path d="M34 0Q24-6 8-5V5Q24 6 34 0Z" fill="#1d3a63"/>
  </g>
  <path d="M28-1Q21-4 12-3.4V-1Z" fill="#8fd0ff"/>
</svg>`;

export function createShipElement(name: string, trader: boolean): HTMLElement {
  return Object.assign(document.createElement('div'), {
    className: trader ? 'galaxy-ship galaxy-trader' : 'galaxy-ship',
    role: 'img',
    ariaLabel: name,
    innerHTML: HULL,
  });
}
