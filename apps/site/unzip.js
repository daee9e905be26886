/** The [name, bytes] of each file in a zip file that is not compressed. */
function* unzip(buffer) {
  const FILE_HEADER = 0x04034b50, HEADER_BYTES = 30, view = new DataView(buffer), text = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER; ) {
    const size = view.getUint32(at + 18, true), nameBytes = view.getUint16(at + 26, true);
    const start = at + HEADER_BYTES + nameBytes + view.getUint16(at + 28, true);
    yield [text.decode(new Uint8Array(buffer, at + HEADER_BYTES, nameBytes)), new Uint8Array(buffer, start, size)];
    at = start + size;
  }
}
