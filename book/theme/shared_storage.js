// Firefox gives each file on a disk a storage of its own, so no page would see
// what another has kept. They share that of one more file, storage.html.
/* exported sharedStorage, shareReadersJdk */

// If storage.html has not answered by then, it is missing.
const SHARING_MILLISECONDS = 3000;

class SharedStorage {
  constructor() {
    /** @type {Map<string, any>} What storage.html has told so far. */
    this.told = new Map();
    /** @type {((name: string, value: any) => void)[]} */
    this.listeners = [];
    /** @type {Promise<Window | null> | undefined} */
    this.opened = undefined;
  }

  /** @returns {Promise<Window | null>} Once it has told all that it has. */
  open() {
    if (location.protocol !== "file:") return Promise.resolve(null);
    const frame = element("iframe", {
      src: "../workbench/storage.html",
      hidden: "",
    });
    document.body.append(frame);
    return new Promise((resolve) => {
      setTimeout(() => resolve(frame.contentWindow), SHARING_MILLISECONDS);
      addEventListener("message", ({ source, data }) => {
        if (source !== frame.contentWindow) return;
        for (const [key, json] of Object.entries(data))
          this.hear(key.slice(STORAGE_PREFIX.length), JSON.parse(json));
        resolve(frame.contentWindow);
      });
    });
  }

  /**
   * @param {string} name
   * @param {any} value
   */
  hear(name, value) {
    this.told.set(name, value);
    for (const listener of this.listeners) listener(name, value);
  }

  /**
   * @param {(name: string, value: any) => void} listener
   * @returns {Promise<void>} Once it has heard all that is there.
   */
  async listen(listener) {
    this.listeners.push(listener);
    for (const [name, value] of this.told) listener(name, value);
    await (this.opened ??= this.open());
  }

  /**
   * @param {string} name
   * @param {unknown} value It is kept there if it is the newer.
   */
  async send(name, value) {
    const message = [STORAGE_PREFIX + name, JSON.stringify(value)];
    (await this.opened)?.postMessage(message, "*");
  }
}

const sharedStorage = new SharedStorage();

async function shareReadersJdk() {
  const send = () => sharedStorage.send("jdk", readersJdk.kept);
  await sharedStorage.listen((name, kept) => {
    if (name !== "jdk") return;
    // If it was chosen on another page, any copy that this one has is stale.
    if (recall("jdk")?.savedAt < kept.savedAt) forget("jdk");
    readersJdk.adopt(kept);
  });
  readersJdk.addEventListener("change", send);
  if (readersJdk.kept.savedAt > (sharedStorage.told.get("jdk")?.savedAt ?? 0))
    send();
}
