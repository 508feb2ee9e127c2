import type * as z from "zod/mini";
import { flawIn } from "@/features/casters/shapes";

export const LINK_FORMAT = 1;
const MOST_UNPACKED = 20_000_000;
// No browser opens a longer address.
const LONGEST_LINK = 2 * 1024 * 1024;
const CUT_SHORT = "it was cut short or changed on the way. Ask for the whole link again";

/** What a link holds, as deflated JSON in base64url. */
export async function pack(link: object): Promise<string> {
  const json = JSON.stringify({ format: LINK_FORMAT, ...link });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function refuse(why: string): never {
  throw new Error(`This link cannot be opened: ${why}.`);
}

async function inflate(text: string): Promise<string> {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let [given, size] = [0, 0];
  // A browser inflates each piece whole, up to a thousandfold, so the pieces are small.
  const pieces = new ReadableStream<BufferSource>({
    pull(source) {
      if (given >= bytes.length) source.close();
      else source.enqueue(bytes.slice(given, given + 1024));
      given += 1024;
    },
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, sink) {
      size += piece.length;
      if (size > MOST_UNPACKED) sink.error();
      else sink.enqueue(piece);
    },
  });
  try {
    return await new Response(pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
  } catch {
    return refuse(size > MOST_UNPACKED ? "it unpacks to more than 20 MB" : CUT_SHORT);
  }
}

/** Reads packed text, or throws an error that says what is wrong with it. `holds` is for that, as in "a cast". */
export async function unpack<Shape extends z.ZodMiniType>(
  hash: string,
  shape: Shape,
  holds: string,
): Promise<z.output<Shape>> {
  if (hash.length > LONGEST_LINK) refuse("it is longer than 2 MB");
  // A link at the end of a sentence often takes the full stop with it.
  const text = hash.replace(/[.,)]{1,3}$/, "");
  if (!text) refuse(`the part after # is missing, and that holds ${holds}`);
  const stray = /[^\w-]/.exec(text);
  if (stray) refuse(`it has a stray “${stray[0]}” at character ${stray.index + 1} after the #`);
  if (text.length % 4 === 1) refuse(CUT_SHORT);
  const json = await inflate(text);
  let link: { format?: unknown } | null;
  try {
    link = JSON.parse(json);
  } catch {
    refuse(`it holds something other than ${holds}`);
  }
  if (typeof link?.format === "number" && link.format > LINK_FORMAT) refuse("a newer Grimoire made it");
  const flaw = flawIn(shape, link);
  return flaw ? refuse(flaw) : (link as z.output<Shape>);
}
