// Material shows the menu and the search while a hidden checkbox is ticked.
// A panel that covers the page has an entry in the history, so that Back closes it.

export class Toggle {
  #checkbox;

  /**
   * Makes buttons of the checkbox's labels, since a label ignores the keyboard.
   * @param {string} id
   * @param {() => void} onPress called by a button, by the shade around the panel, or by Back
   */
  constructor(id, onPress) {
    this.#checkbox = /** @type {HTMLInputElement} */ (document.getElementById(id));
    this.#checkbox.addEventListener("click", () => {
      this.#checkbox.checked = !this.#checkbox.checked; // undone: `onPress` decides
      onPress();
    });
    this.buttons = [...document.querySelectorAll(`label[for="${id}"][title]`)].map((label) => {
      const button = document.createElement("button");
      // `for` stays, because Material's styles select by it.
      for (const { name, value } of label.attributes) button.setAttribute(name, value);
      button.setAttribute("aria-label", button.title);
      button.append(...label.childNodes);
      button.addEventListener("click", onPress);
      label.replaceWith(button);
      return button;
    });
    this.#announce();
    // It may have opened before this script ran, or before the screen became narrow.
    const claimEntry = () => this.isOpen && this.open();
    claimEntry();
    addEventListener("resize", claimEntry);
    const follow = () => this.#hasEntry !== this.isOpen && onPress();
    addEventListener("popstate", () => (this.#covers || this.isOpen) && follow());
    addEventListener("pageshow", () => this.#covers && follow());
  }

  /** Its button is shown only where the panel has no room beside the page. */
  get #covers() {
    return Boolean(this.buttons[0].offsetParent);
  }

  get #hasEntry() {
    return history.state?.panel === this.#checkbox.id;
  }

  open() {
    const state = { ...history.state, panel: this.#checkbox.id };
    if (this.#covers && !this.#hasEntry) history.pushState(state, "");
    this.isOpen = true;
  }

  /** @param {() => void} [next] Called once the panel's entry is out of the way. */
  close(next = () => {}) {
    if (this.isOpen && this.#hasEntry) {
      addEventListener("popstate", () => setTimeout(next), { once: true });
      history.back();
    } else next();
    this.isOpen = false;
  }

  get isOpen() {
    return this.#checkbox.checked;
  }

  /** Leaves the history alone. */
  set isOpen(isOpen) {
    this.#checkbox.checked = isOpen;
    this.#announce();
  }

  #announce() {
    this.buttons[0].setAttribute("aria-expanded", String(this.isOpen));
  }
}
