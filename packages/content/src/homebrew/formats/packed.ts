import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { InputError } from "@grimoire/engine";
import { deflateSync, Inflate, strFromU8, strToU8, Unzip, UnzipInflate } from "fflate";
import { checkSize, refuse } from "../limits.ts";

// Deflate expands by about a thousand times at most, so feeding it in sips stops a bomb soon after the limit.
const SIP = 4096;

function pour(bytes: Uint8Array, into: Pick<Inflate, "push">): void {
  for (let at = 0; at < bytes.length; at += SIP) into.push(bytes.subarray(at, at + SIP), at + SIP >= bytes.length);
}

/** Gives any failure of a library's a sentence of ours. */
export async function orRefuse<T>(message: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(message);
  }
}

/** A zip archive's files, measured as they unpack, since the sizes that an archive declares can lie. */
export async function unzipped(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    files.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      checkSize(size, "Unpacked, the workbook is");
      chunks.push(chunk.slice());
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  pour(bytes, unzip);
  return Object.fromEntries(await Promise.all([...files].map(async ([name, chunks]) => [name, await whole(chunks)])));
}

async function whole(chunks: Uint8Array<ArrayBuffer>[]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Text made short and safe for a link. */
export function packText(text: string): string {
  return toBase64url(deflateSync(strToU8(text), { level: 9 }));
}

export function unpackText(packed: string): Promise<string> {
  checkSize(packed.length, "The link is");
  return orRefuse("The link is damaged or cut short. Ask for it again, or for the pack as a file.", async () => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    const inflate = new Inflate((chunk) => {
      size += chunk.length;
      checkSize(size, "Unpacked, the link is");
      chunks.push(chunk.slice());
    });
    pour(fromBase64url(packed), inflate);
    return strFromU8(await whole(chunks));
  });
}
