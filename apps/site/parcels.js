/** The browser's store of this site's downloads, shared by its pages and its service worker. `root` is the site's address. */
class Parcels {
  constructor(root) {
    this.root = root;
  }

  /**
   * Opened for each use: once another app on the origin has deleted the store, an old handle would still seem to work.
   * There is none on plain HTTP from another machine, nor in a sandboxed frame, and the site then works online.
   */
  get store() {
    return Promise.resolve().then(() => caches.open(`birdtable ${this.root}`)).catch(() => undefined);
  }

  async kept(path) {
    return (await this.store)?.match(this.root + path);
  }

  /** A store that is full keeps nothing. */
  async keep(path, bytes) {
    await (await this.store)?.put(this.root + path, new Response(bytes)).catch(() => {});
  }

  async forget(path) {
    await (await this.store)?.delete(this.root + path);
  }

  /** A parcel's unpacked bytes, from the store or the network. `onBytes` is told the size of each piece that comes. */
  async open(path, onBytes = () => {}) {
    const kept = await this.kept(path);
    const response = kept ?? (await fetch(this.root + path));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const pieces = [];
    const counter = new TransformStream({
      transform(piece, onward) {
        pieces.push(piece);
        onBytes(piece.length);
        onward.enqueue(piece);
      },
    });
    // Unpacking checks the parcel's checksum, so one that was cut short, or a Wi-Fi's login page, is never kept.
    const bytes = await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    if (!kept) await this.keep(path, new Blob(pieces));
    return bytes;
  }
}
