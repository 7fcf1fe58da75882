// Reads Jupyter's messages off a ZeroMQ connection (rfc.zeromq.org/spec/23), and can rewrite a cell.
import { Buffer } from "node:buffer";
import { createHmac, timingSafeEqual } from "node:crypto";
import type { Metadata } from "./journal.ts";

const GREETING_BYTES = 64;
const MORE = 1, LONG = 2;

export interface Message {
  readonly type: string;
  readonly metadata: Metadata;
  readonly content: Readonly<Partial<Record<"code" | "status" | "ename" | "evalue", string>>>;
}

/** Bytes to pass on. Those of ZeroMQ's own handshake hold no message. */
export interface Packet {
  readonly bytes: Uint8Array;
  readonly frames?: readonly Buffer[];
  readonly message?: Message;
}

/** A message that is not signed with the key is dropped unread, as a kernel drops it. */
export async function* packetsOf(
  chunks: AsyncIterable<Uint8Array>,
  key: string,
): AsyncGenerator<Packet> {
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
      const parts = partsOf(packet.frames);
      if (!parts) yield packet;
      else if (isSigned(parts, key)) yield { ...packet, message: messageIn(parts) };
    }
  }
}

/** Undefined until all its frames have come. A frame is a byte of flags, a size and a body. */
function firstPacket(bytes: Buffer): { bytes: Buffer; frames: Buffer[] } | undefined {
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
  return { bytes: bytes.subarray(0, end), frames };
}

const signatureAt = (frames: readonly Buffer[]): number =>
  frames.map(String).indexOf("<IDS|MSG>") + 1;

/** A message's signature, header, parent, metadata and content. */
function partsOf(frames: readonly Buffer[]): Buffer[] | undefined {
  const start = signatureAt(frames);
  return start > 0 ? frames.slice(start, start + 5) : undefined;
}

/** With no key, Jupyter signs nothing. */
function signatureOf([_, ...signed]: readonly Buffer[], key: string): Buffer {
  return Buffer.from(key && createHmac("sha256", key).update(Buffer.concat(signed)).digest("hex"));
}

function isSigned(parts: readonly Buffer[], key: string): boolean {
  if (parts.length < 5) return false;
  const wanted = signatureOf(parts, key);
  return parts[0].length === wanted.length && timingSafeEqual(parts[0], wanted);
}

/** The bytes of the same request with other content, signed again. */
export function withContent(
  { frames = [], message }: Packet,
  content: object,
  key: string,
): Uint8Array {
  const signature = signatureAt(frames);
  const changed = frames.with(
    signature + 4,
    Buffer.from(JSON.stringify({ ...message?.content, ...content })),
  );
  changed[signature] = signatureOf(partsOf(changed)!, key);
  return Buffer.concat(changed.flatMap((frame, index) => {
    const head = Buffer.alloc(9, LONG | (index < changed.length - 1 ? MORE : 0));
    head.writeBigUInt64BE(BigInt(frame.length), 1);
    return [head, frame];
  }));
}

function messageIn(parts: readonly Buffer[]): Message {
  const [_signature, header, _parent, metadata, content] = parts.map(String);
  return {
    type: JSON.parse(header).msg_type,
    metadata: JSON.parse(metadata),
    content: JSON.parse(content),
  };
}
