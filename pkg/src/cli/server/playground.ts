import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compression from "@polka/compression";
import sirv from "sirv";
import { BylawError, messageOf } from "../../api/error";

const LOOPBACK = "127.0.0.1";

const HEADERS = new Map([
  // The page states the rest of its policy itself, but a `meta` element cannot forbid framing or bind a worker.
  ["Content-Security-Policy", "frame-ancestors 'none'; connect-src 'self'; script-src 'self' 'wasm-unsafe-eval'"],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Referrer-Policy", "no-referrer"],
  ["X-Content-Type-Options", "nosniff"],
]);

/** Serves the site from beside the running bundle, and gives its address. */
export async function servePlayground(port: number): Promise<string> {
  const compress = compression({ mimes: /text|javascript|json|svg|wasm/ });
  // With `dev`, each request looks at the disk, so an upgrade or a rebuild does not break a running server.
  const serve = (folder: string) => sirv(folder, { dev: true, etag: true });
  // The package has one copy of the WebAssembly module, which is outside the playground's folder.
  const [serveSite, serveModule] = [serve(join(__dirname, "playground")), serve(__dirname)];
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    // The site needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    const serveFile = request.url === "/bylaw.wasm" ? serveModule : serveSite;
    compress(request, response, () => serveFile(request, response));
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const problem = inUse ? `port ${port} is in use` : `cannot listen on port ${port}: ${messageOf(error)}`;
    throw new BylawError(`${problem}; choose another with --port`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
