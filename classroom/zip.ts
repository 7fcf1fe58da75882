// Reads and writes zips. It is slow to load, so it is imported only when there is one.
import {
  type FileEntry,
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { cp850 } from "iconv-lite/codecs";
import { Failure } from "../common/failure.ts";

export interface Member {
  readonly name: string;
  /** Unpacked, as the archive declares it. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

const DAMAGED = new Failure({
  fr: "l'archive est abîmée, incomplète ou chiffrée ; il faut la refaire, sans mot de passe",
  en: "the archive is damaged, cut short or encrypted; it must be made again, with no password",
});

/** Stored, Deflate, Deflate64 (which Windows may choose), and encrypted. */
const KNOWN_METHODS = [0, 8, 9, 99];

const UNKNOWN_METHOD = new Failure({
  fr:
    "l'archive emploie une compression inhabituelle ; il faut l'extraire, ou la refaire avec la compression par défaut",
  en:
    "the archive uses an unusual compression; it must be extracted, or made again with the default one",
});

/** zip.js reads a name that is not UTF-8 as American Windows writes it. Ours come from French ones. */
const decodeText = (name: Uint8Array, encoding: string): string | undefined =>
  encoding === "cp437" ? cp850.decode(name) : undefined;

/** Stops as soon as a member gives more than the size that it declared. */
async function unpack(file: FileEntry): Promise<Uint8Array> {
  if (!KNOWN_METHODS.includes(file.compressionMethod)) throw UNKNOWN_METHOD;
  try {
    const bytes = new Uint8Array(file.uncompressedSize);
    let length = 0;
    const write = (chunk: Uint8Array): void => {
      bytes.set(chunk, length);
      length += chunk.length;
    };
    await file.getData(new WritableStream({ write }), { checkCrc32: true });
    return bytes;
  } catch {
    throw DAMAGED;
  }
}

/** An archive that is read part by part. */
export interface Sliced {
  readonly size: number;
  slice(start: number, length: number): Promise<Uint8Array>;
}

class SliceReader extends Reader<Sliced> {
  constructor(private readonly source: Sliced) {
    super(source);
    this.size = source.size;
  }
  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.source.slice(start, Math.max(0, Math.min(length, this.size - start)));
  }
}

/** `isWanted` is given each name, and may throw. */
export async function membersOf(
  source: Uint8Array | Sliced,
  isWanted: (name: string) => boolean = () => true,
): Promise<Member[]> {
  const reader = "size" in source ? new SliceReader(source) : new Uint8ArrayReader(source);
  // No name is ever used as a path on the disk, so none needs refusing.
  const zip = new ZipReader(reader, { useWebWorkers: false, strictness: "tolerant", decodeText });
  const files: FileEntry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory && isWanted(entry.filename)) files.push(entry);
    }
  } catch (error) {
    throw error instanceof Failure ? error : DAMAGED;
  }
  return files.map((file) => ({
    name: file.filename.normalize(),
    size: file.uncompressedSize,
    read: () => unpack(file),
  }));
}

/** The same files always give the same bytes. */
export async function zipOf(files: Iterable<readonly [string, Uint8Array]>): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    lastModDate: new Date(2000, 0, 1, 12),
    extendedTimestamp: false,
    dataDescriptor: false,
  });
  for (const [name, bytes] of files) await zip.add(name, new Uint8ArrayReader(bytes));
  return zip.close();
}
