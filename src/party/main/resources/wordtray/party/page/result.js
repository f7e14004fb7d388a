import { byId, make } from './dom.js';
import { Tray } from './tray.js';
/** @import { FromPhone, Meaning, Result, Score, Tray as TrayMessage, Word } from './protocol.js' */
/** @import { Texts } from './texts.js' */

/** The screen after a round: the scores, the player's words, and those that they missed. */
export class ResultScreen {
  #tabs = [...document.querySelectorAll('nav [data-list]')];
  /** @type {Result | null} */
  #result = null;
  /** @type {Word | null} */
  #chosen = null;
  #list = 'scores';
  #texts;
  #send;
  #tray;

  /**
   * @param {Texts} texts
   * @param {(message: FromPhone) => void} send
   */
  constructor(texts, send) {
    this.#texts = texts;
    this.#send = send;
    this.#tray = new Tray(byId('result-tray'), texts);
    this.#tabs.forEach((tab) => {
      tab.addEventListener('click', () => {
        this.#list = tab.getAttribute('data-list') ?? '';
        this.#showList();
        byId('list').scrollTop = 0;
      });
    });
  }

  /**
   * @param {Result} result
   * @param {TrayMessage} tray
   * @param {string[]} late the attempts that never had a verdict
   * @param {boolean} isNew whether the screen has only now appeared
   */
  show(result, tray, late, isNew) {
    const lost = late.filter((text) => !result.found.some((word) => word.key === text));
    this.#result = result;
    this.#tray.show(tray);
    byId('headline').textContent = result.headline;
    byId('place').textContent = result.place;
    byId('award').textContent = result.award;
    byId('own').textContent = result.own;
    byId('late').textContent = lost.length > 0 ? this.#texts.get('late', lost.join(', ')) : '';
    if (isNew) {
      this.#list = 'scores';
      this.#choose(null);
      byId('headline').focus();
    }
    this.#showList();
  }

  /** @param {Meaning} meaning */
  define({ word, senses }) {
    if (this.#chosen?.key === word) {
      const lines = senses.map((sense) => make('p', '', sense));
      byId('meaning').replaceChildren(make('h2', '', this.#chosen.text), ...lines);
    }
  }

  #showList() {
    const { scores = [], found = [], missed = [] } = this.#result ?? {};
    const words = this.#list === 'found' ? found : missed;
    const rows = this.#list === 'scores' ? scores.map(scoreRow) : words.map((word) => this.#wordRow(word));
    byId('list').replaceChildren(
      ...rows.map((row) => {
        const item = make('li');
        item.append(row);
        return item;
      }),
    );
    byId('list').setAttribute('aria-label', this.#texts.get(`tab.${this.#list}`));
    this.#tabs.forEach((tab) => tab.setAttribute('aria-pressed', String(tab.getAttribute('data-list') === this.#list)));
  }

  /** @param {Word} word */
  #wordRow(word) {
    const row = make('button', `row ${word.verdict}`);
    row.append(make('span', 'main', word.text), make('span', 'quiet', word.outcome));
    row.setAttribute('aria-pressed', String(word.key === this.#chosen?.key));
    row.addEventListener('click', () => {
      byId('list').querySelector('[aria-pressed="true"]')?.setAttribute('aria-pressed', 'false');
      row.setAttribute('aria-pressed', 'true');
      this.#choose(word);
    });
    return row;
  }

  /** @param {Word | null} word */
  #choose(word) {
    this.#chosen = word;
    this.#tray.trace(word?.path ?? []);
    byId('meaning').replaceChildren(word ? make('h2', '', word.text) : make('p', 'quiet', this.#texts.get('pick')));
    if (word) {
      this.#send({ type: 'define', word: word.key });
    }
  }
}

/** @param {Score} score */
function scoreRow({ place, name, gain, points, own }) {
  const row = make('div', own ? 'row own' : 'row');
  row.append(make('span', 'quiet', String(place)), make('bdi', 'main', name));
  row.append(...(gain ? [make('small', 'quiet', gain)] : []), make('strong', '', String(points)));
  return row;
}
