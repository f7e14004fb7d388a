/** The page's texts, which the host keeps. */
export class Texts {
  #texts;

  /** @param {Record<string, string>} texts */
  constructor(texts) {
    this.#texts = texts;
  }

  static async load() {
    const response = await fetch('/texts.json');
    return new Texts(await response.json());
  }

  /**
   * @param {string} key
   * @param {...(string | number)} values for {0}, {1} and so on
   */
  get(key, ...values) {
    return (this.#texts[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
  }

  /** Gives each element the text or the label that it names. */
  fillPage() {
    document.documentElement.lang = this.get('language');
    document.title = this.get('title');
    document.querySelectorAll('[data-text]').forEach((element) => {
      element.textContent = this.get(element.getAttribute('data-text') ?? '');
    });
    document.querySelectorAll('[data-label]').forEach((element) => {
      element.setAttribute('aria-label', this.get(element.getAttribute('data-label') ?? ''));
    });
  }
}
