/** On a phone the panel is below the map, so what a control does to the map may be off the screen. */
export function scrollToMap(): void {
  requestAnimationFrame(() => {
    scrollTo(0, 0);
    document.querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
  });
}
