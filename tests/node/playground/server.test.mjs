import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { cli, dist } from "../../../scripts/lib/paths.mjs";
import { bylaw } from "../support/cli.mjs";

const site = join(dist, "playground");
let server;
let address;

before(async () => {
  server = spawn(process.execPath, [cli, "playground", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  address = new URL(line.replace("The playground is at ", ""));
});
after(() => server.kill());

test("the page is served on loopback, and cannot be framed", async () => {
  assert.equal(address.hostname, "127.0.0.1");
  const response = await fetch(address);
  assert.equal(await response.text(), readFileSync(join(site, "index.html"), "utf8"));
  assert.match(response.headers.get("content-security-policy"), /frame-ancestors 'none'/);
  assert.equal(response.headers.get("x-content-type-options"), "nosniff");
});

test("the wasm is compressed, has its own type and is not sent twice", async () => {
  const name = readdirSync(site, { recursive: true }).find((file) => file.endsWith(".wasm"));
  const response = await fetch(new URL(name, address));
  assert.equal(response.headers.get("content-type"), "application/wasm");
  assert.equal(response.headers.get("content-encoding"), "gzip");
  assert.ok(readFileSync(join(site, name)).equals(Buffer.from(await response.arrayBuffer())));
  const again = await fetch(new URL(name, address), { headers: { "If-None-Match": response.headers.get("etag") } });
  assert.equal(again.status, 304);
});

for (const path of ["missing.js", "..%2fcli.js", "%2e%2e%5ccli.js", "%", "%00"]) {
  test(`/${path} is none of the site's files, and is not served`, async () => {
    assert.equal((await fetch(address + path)).status, 404);
  });
}

test("a malformed request does not stop the server", async () => {
  assert.equal((await fetch(address, { headers: { Range: "bytes=9-2" } })).status, 200);
});

test("a port that is in use is explained", () => {
  const { status, stderr } = bylaw(["playground", "--port", address.port]);
  assert.equal(stderr, `error: port ${address.port} is in use; choose another with --port\n`);
  assert.equal(status, 2);
});

for (const port of ["http", "65536", "-1", ""]) {
  test(`"${port}" is refused as a port`, () => {
    assert.match(bylaw(["playground", "--port", port]).stderr, /from 0 to 65535/);
  });
}
