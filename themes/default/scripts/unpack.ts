/** Gzipped content, which travels in a page or a script as base64. */

export function unpack(base64: string): Response {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // WebKit cannot read a Blob in a worker that has no origin.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream);
}
