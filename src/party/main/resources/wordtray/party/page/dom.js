// Every text goes into the page through textContent, so a name or a word is never read as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no #${id}`);
  }
  return found;
}

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {string} text
 */
export function make(tag, className = '', text = '') {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * Shows one of the page's screens.
 *
 * @param {'join' | 'wait' | 'play' | 'result'} id
 * @returns {boolean} whether it was not showing before
 */
export function showScreen(id) {
  const isNew = Boolean(byId(id).hidden);
  document.querySelectorAll('main').forEach((screen) => {
    screen.hidden = screen.id !== id;
  });
  return isNew;
}

/** An on-screen keyboard covers the page without resizing it, so the page takes its height from what is left. */
export function followKeyboard() {
  const view = window.visualViewport;
  const { style, classList } = document.documentElement;
  view?.addEventListener('resize', () => {
    // A pinch shrinks the view too.
    const covered = view.scale < 1.01 && view.height < 0.8 * innerHeight;
    classList.toggle('covered', covered);
    style.setProperty('--high', covered ? `${view.height}px` : null);
    if (covered && !byId('play').hidden) {
      scrollTo(0, 0);
    }
  });
}

/** @param {string} line for a screen reader; a new node is read out even if its text is the same */
export function announce(line) {
  byId('announcer').replaceChildren(make('span', '', line));
}
