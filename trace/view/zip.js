// Takes a few files out of a zip, and reads no more of it than those need.
/* exported Zip, Unusable, crc32 */

/** Why a file is of no use. Its message is a key of the catalogue. */
class Unusable extends Error {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [blanks]
   */
  constructor(key, blanks = {}) {
    super(key);
    this.blanks = blanks;
  }
}

/**
 * @typedef {object} ZipEntry
 * @property {string} path
 * @property {boolean} isEncrypted
 * @property {number} method
 * @property {number} crc
 * @property {number} packedSize
 * @property {number} size
 * @property {number} offset Of its local header.
 */

// The fixed part of each kind of record.
const ZIP_END = { signature: 0x06054b50, size: 22 };
const ZIP_ENTRY = { signature: 0x02014b50, size: 46 };
const ZIP_LOCAL = { signature: 0x04034b50, size: 30 };
const [ZIP_STORED, ZIP_DEFLATED] = [0, 8];
// A src.zip has a directory of 2 MB, and no file that we read is over 0.3 MB.
const ZIP_MOST_DIRECTORY_BYTES = 32e6;
const ZIP_MOST_FILE_BYTES = 2e6;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++)
    crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/**
 * @param {Uint8Array} bytes
 * @returns {number}
 */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) crc = CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/**
 * @param {Blob} packed
 * @param {number} size What the directory promises. More is never unpacked.
 * @returns {Promise<Uint8Array | undefined>} Nothing, if it is damaged.
 */
async function inflate(packed, size) {
  const stream = packed
    .stream()
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .getReader();
  const bytes = new Uint8Array(size);
  try {
    for (let filled = 0; ;) {
      const { value } = await stream.read();
      if (!value) return bytes;
      bytes.set(value, filled);
      filled += value.length;
    }
  } catch {
    return undefined;
  }
}

class Zip {
  /** @param {Blob} file */
  constructor(file) {
    this.file = file;
  }

  /**
   * @param {number} offset
   * @param {number} size
   * @returns {Promise<DataView>} Fewer bytes, if the file ends first.
   */
  async bytesAt(offset, size) {
    try {
      const part = this.file.slice(offset, offset + size);
      return new DataView(await part.arrayBuffer());
    } catch {
      throw new Unusable("source.unreadable");
    }
  }

  /**
   * @param {number} offset
   * @param {typeof ZIP_END} kind
   * @returns {Promise<DataView | undefined>} The record, if it is of that kind.
   */
  async recordAt(offset, { signature, size }) {
    const record = await this.bytesAt(offset, size);
    const isWhole = record.byteLength === size;
    return isWhole && record.getUint32(0, true) === signature
      ? record
      : undefined;
  }

  /** @returns {Promise<DataView>} The directory, which a zip's end points to. */
  async directory() {
    // A comment of up to 64 KB may follow the end record.
    const reach = ZIP_END.size + 0xffff;
    const tail = await this.bytesAt(Math.max(0, this.file.size - reach), reach);
    if (this.file.size === 0) throw new Unusable("source.empty");
    let at = tail.byteLength - ZIP_END.size;
    while (at >= 0 && tail.getUint32(at, true) !== ZIP_END.signature) at--;
    if (at < 0) {
      const beginsAsZip = await this.recordAt(0, ZIP_LOCAL);
      throw new Unusable(beginsAsZip ? "source.cut-short" : "source.not-zip");
    }
    const size = tail.getUint32(at + 12, true);
    const offset = tail.getUint32(at + 16, true);
    if (size > ZIP_MOST_DIRECTORY_BYTES || offset === 0xffffffff)
      throw new Unusable("source.too-large");
    const directory = await this.bytesAt(offset, size);
    if (directory.byteLength < size) throw new Unusable("source.bad-directory");
    return directory;
  }

  /** @returns {Promise<ZipEntry[]>} */
  async entries() {
    const directory = await this.directory();
    const decoder = new TextDecoder();
    const entries = [];
    for (let at = 0; at < directory.byteLength;) {
      const short = (/** @type {number} */ field) =>
        directory.getUint16(at + field, true);
      const long = (/** @type {number} */ field) =>
        directory.getUint32(at + field, true);
      const name = at + ZIP_ENTRY.size;
      if (name > directory.byteLength || long(0) !== ZIP_ENTRY.signature)
        throw new Unusable("source.bad-directory");
      const path = directory.buffer.slice(name, name + short(28));
      entries.push({
        path: decoder.decode(new Uint8Array(path)).replaceAll("\\", "/"),
        isEncrypted: Boolean(short(8) & 1),
        method: short(10),
        crc: long(16),
        packedSize: long(20),
        size: long(24),
        offset: long(42),
      });
      at = name + short(28) + short(30) + short(32);
    }
    return entries;
  }

  /**
   * @param {ZipEntry} entry
   * @returns {Promise<string>}
   */
  async text({ path, isEncrypted, method, crc, packedSize, size, offset }) {
    if (isEncrypted) throw new Unusable("source.encrypted");
    if (method !== ZIP_STORED && method !== ZIP_DEFLATED)
      throw new Unusable("source.unknown-packing");
    if (Math.max(size, packedSize) > ZIP_MOST_FILE_BYTES)
      throw new Unusable("source.file-too-large", { path });
    const header = await this.recordAt(offset, ZIP_LOCAL);
    if (!header) throw new Unusable("source.damaged", { path });
    const extras = header.getUint16(26, true) + header.getUint16(28, true);
    const start = offset + ZIP_LOCAL.size + extras;
    const packed = this.file.slice(start, start + packedSize);
    const bytes =
      method === ZIP_STORED
        ? new Uint8Array(await packed.arrayBuffer())
        : await inflate(packed, size);
    if (!bytes || crc32(bytes) !== crc)
      throw new Unusable("source.damaged", { path });
    return new TextDecoder().decode(bytes);
  }
}
