// The page's side of the worker that runs Python: downloading, starting, and giving up on it.

export const SITE = new URL("../..", import.meta.url);
const WORKER = "assets/shared/python-worker.js";
const STALL_SECONDS = 30;
const START_SECONDS = 120;

/** Python gave no answer, and its worker has been ended. */
export class Failure extends Error {
  /**
   * @param {"unreachable" | "unsupported" | "hung" | "crashed" | "stopped"} kind
   * @param {unknown} [cause]
   */
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}

export class Python {
  /** Kept, so that a retry or a restart downloads nothing twice. @type {Record<string, ArrayBuffer>} */
  files = {};
  /** @type {Worker | undefined} */
  #worker;
  /** Ends whatever is awaited now. @type {(failure: Failure) => void} */
  #interrupt = () => {};
  #sizes;
  #sources;
  #module;

  /**
   * @param {Record<string, number>} sizes The runner's files, by their addresses on the site.
   * @param {string} sources The address of our own Python, a JSON of texts by their paths.
   * @param {string} module The one of them whose functions are called.
   */
  constructor(sizes, sources, module) {
    this.#sizes = sizes;
    this.#sources = sources;
    this.#module = module;
  }

  get isRunning() {
    return Boolean(this.#worker);
  }

  /** @param {(share: number) => void} onProgress Of the download; 1 means that Python is starting. */
  async start(onProgress) {
    if (this.#worker) return;
    const download = new AbortController();
    this.#interrupt = (failure) => download.abort(failure);
    await this.#download(download, onProgress).catch((cause) => {
      // Not every browser rejects an aborted fetch with the reason given.
      const { reason } = download.signal;
      throw reason instanceof Failure ? reason : new Failure("unreachable", cause);
    });
    onProgress(1);
    const script = new Blob([this.files[nameOf(WORKER)]], { type: "text/javascript" });
    this.#worker = new Worker(URL.createObjectURL(script), { type: "module" });
    const [sources, module] = [nameOf(this.#sources), this.#module];
    const setup = { files: this.files, sources, module, site: SITE.href };
    await this.#ask(setup, START_SECONDS).catch((failure) => {
      if (failure.kind === "stopped") throw failure;
      this.files = {}; // they may be what is broken
      throw new Failure("unsupported", failure.cause);
    });
  }

  /**
   * @param {string} name A function of the module that answers in JSON.
   * @param {unknown[]} values Its arguments.
   * @param {number} [seconds] How long to wait, if not for ever.
   */
  call(name, values, seconds) {
    return this.#ask({ name, values }, seconds);
  }

  /** Gives up the download, the start or the call that is under way, if there is one. */
  stop() {
    this.#interrupt(new Failure("stopped"));
  }

  /**
   * A worker that fails or falls silent is ended.
   * @param {object} question
   * @param {number} [seconds]
   */
  async #ask(question, seconds) {
    let timer;
    try {
      return await new Promise((resolve, reject) => {
        this.#interrupt = reject;
        if (seconds) timer = setTimeout(reject, 1000 * seconds, new Failure("hung"));
        this.#worker.onerror = (event) => reject(new Failure("crashed", event));
        this.#worker.onmessage = ({ data }) =>
          "failure" in data ? reject(new Failure("crashed", data.failure)) : resolve(data.answer);
        this.#worker.postMessage(question);
      });
    } catch (failure) {
      this.#worker.terminate();
      this.#worker = undefined;
      throw failure;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {AbortController} download
   * @param {(share: number) => void} onProgress
   */
  async #download(download, onProgress) {
    const total = Object.values(this.#sizes).reduce((sum, size) => sum + size);
    let received = 0;
    for (const address of [...Object.keys(this.#sizes), this.#sources, WORKER]) {
      const name = nameOf(address);
      const report = (/** @type {number} */ bytes) =>
        onProgress(Math.min((received + bytes) / total, 0.99));
      report(0);
      const bytes =
        this.files[name] ?? (await fetchBytes(new URL(address, SITE), download, report));
      // A public network's sign-in page also comes with status 200.
      if (bytes.byteLength < this.#sizes[address]) throw new Error(`${address} is cut short`);
      this.files[name] = bytes;
      received += bytes.byteLength;
    }
    download.signal.throwIfAborted();
  }
}

/** @param {string} address */
const nameOf = (address) => address.split("/").pop();

/**
 * A slow connection may take as long as it needs; a silent one is given up.
 * @param {URL} url
 * @param {AbortController} download
 * @param {(bytes: number) => void} onProgress
 */
async function fetchBytes(url, download, onProgress) {
  const watchdog = () => setTimeout(() => download.abort(), 1000 * STALL_SECONDS);
  let timer = watchdog();
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), []];
    let bytes = 0;
    for (let chunk; (chunk = (await reader.read()).value);) {
      chunks.push(chunk);
      onProgress((bytes += chunk.length));
      clearTimeout(timer);
      timer = watchdog();
    }
    return await new Blob(chunks).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Shows the download, and then the start.
 * @param {HTMLElement} words
 * @param {HTMLProgressElement} bar
 */
export const showingProgress = (words, bar) => (/** @type {number} */ share) => {
  const stage = share < 1 ? "Завантажуємо Python…" : "Запускаємо Python: це кілька секунд…";
  if (words.textContent !== stage) words.textContent = stage; // or a screen reader repeats it
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
};
