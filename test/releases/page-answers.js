/** What the playground shows of a scene: its headings, controls and figures, but no times or counts of work. */
const FIGURES = ['Cost', 'Moves', 'Distance', 'Duration', 'Doors'];

export function pageAnswers(page) {
  return page.evaluate((names) => {
    const texts = (selector) => Array.from(document.querySelectorAll(selector), (node) => node.textContent);
    const figures = names.map((name) => [name, texts(`[data-figure="${name}"]`)]);
    return {
      titles: texts('.readout h2'),
      selected: Array.from(document.querySelectorAll('select'), (select) => select.value),
      figures: Object.fromEntries(figures.filter(([, values]) => values.length > 0)),
    };
  }, FIGURES);
}
