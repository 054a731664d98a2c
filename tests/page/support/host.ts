// A plain static host, with the site in a sub-folder.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const SITE = "target/site";
const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export class Host {
  root = SITE;
  /** Pages beside the site's folder, by path. */
  readonly pages = new Map<string, string>();
  isDown = false;
  /** Gives a file as Brotli, for a host that compresses. */
  compress?: (file: Buffer) => Buffer;

  readonly #server = createServer(async (request, response) => {
    if (this.isDown) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", this.origin);
    const name = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "";
    const body =
      this.pages.get(pathname) ?? (await readFile(join(this.root, name)).catch(() => {}));
    if (!body) {
      // As GitHub Pages does.
      const page = await readFile(join(this.root, "404.html"));
      return void response.writeHead(404, { "content-type": "text/html" }).end(page);
    }
    const type = TYPES[extname(name || pathname)] ?? "application/octet-stream";
    if (this.compress) response.setHeader("content-encoding", "br");
    response
      .writeHead(200, { "content-type": type })
      .end(this.compress?.(Buffer.from(body)) ?? body);
  });

  get origin() {
    return `http://localhost:${(this.#server.address() as AddressInfo).port}`;
  }

  get url() {
    return this.origin + FOLDER;
  }

  async start() {
    await new Promise<void>((done) => this.#server.listen(0, "127.0.0.1", done));
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
