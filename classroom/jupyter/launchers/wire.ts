// Reads Jupyter's messages off a ZeroMQ connection (rfc.zeromq.org/spec/23), and can rewrite a cell.
import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import type { Metadata } from "./journal.ts";

const GREETING_BYTES = 64;
const MORE = 1, LONG = 2;

export interface Message {
  readonly type: string;
  readonly metadata: Metadata;
  readonly content: { readonly code?: string; readonly status?: string; readonly evalue?: string };
}

/** Bytes to pass on. Those of ZeroMQ's own handshake hold no message. */
export interface Packet {
  readonly bytes: Uint8Array;
  readonly frames?: readonly Buffer[];
  readonly message?: Message;
}

export async function* packetsOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Packet> {
  let greetingLeft = GREETING_BYTES;
  let pending = Buffer.alloc(0);
  for await (const chunk of chunks) {
    // Each side waits for the start of the other's greeting before it ends its own.
    const greeting = chunk.subarray(0, greetingLeft);
    greetingLeft -= greeting.length;
    if (greeting.length > 0) yield { bytes: greeting };
    pending = Buffer.concat([pending, chunk.subarray(greeting.length)]);
    for (let packet; (packet = firstPacket(pending));) {
      pending = pending.subarray(packet.bytes.length);
      yield packet;
    }
  }
}

/** Undefined until all its frames have come. A frame is a byte of flags, a size and a body. */
function firstPacket(bytes: Buffer): Packet | undefined {
  const frames: Buffer[] = [];
  let end = 0;
  for (let flags = MORE; flags & MORE;) {
    flags = bytes[end];
    const start = end + (flags & LONG ? 9 : 2);
    if (start > bytes.length) return undefined;
    end = start + (flags & LONG ? Number(bytes.readBigUInt64BE(end + 1)) : bytes[end + 1]);
    if (end > bytes.length) return undefined;
    frames.push(bytes.subarray(start, end));
  }
  return { bytes: bytes.subarray(0, end), frames, message: messageIn(frames.map(String)) };
}

/** The bytes of the same request for other code, signed again. */
export function withCode({ frames = [], message }: Packet, code: string, key: string): Uint8Array {
  const signature = frames.map(String).indexOf("<IDS|MSG>") + 1;
  const changed = frames.with(
    signature + 4,
    Buffer.from(JSON.stringify({ ...message?.content, code })),
  );
  const signed = Buffer.concat(changed.slice(signature + 1, signature + 5));
  changed[signature] = Buffer.from(key && createHmac("sha256", key).update(signed).digest("hex"));
  return Buffer.concat(changed.flatMap((frame, index) => {
    const head = Buffer.alloc(9, LONG | (index < changed.length - 1 ? MORE : 0));
    head.writeBigUInt64BE(BigInt(frame.length), 1);
    return [head, frame];
  }));
}

function messageIn(frames: readonly string[]): Message | undefined {
  const delimiter = frames.indexOf("<IDS|MSG>");
  if (delimiter === -1) return undefined;
  const [_signature, header, _parent, metadata, content] = frames.slice(delimiter + 1);
  return {
    type: JSON.parse(header).msg_type,
    metadata: JSON.parse(metadata),
    content: JSON.parse(content),
  };
}
