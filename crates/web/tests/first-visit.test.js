// The site as its own server gives it to a newcomer, a phone's home screen and a chat.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Visitor, launch, serve } from "./browser.js";
import { weighFirstVisit } from "./first-visit.js";
import { Server } from "./server.js";

const browser = await launch();
const server = await new Server().start();
const staticHost = await serve();
after(async () => {
  await browser.close();
  await server.remove();
  staticHost.stop();
});

/** The size of the PNG at this address, as a manifest writes it. */
async function pictureSize(url) {
  const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
  return `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`;
}

test("the menu needs less than a megabyte, also over plain http, where a browser takes only gzip", async () => {
  const gzip = await weighFirstVisit(browser, server.url, "gzip");
  const brotli = await weighFirstVisit(browser, server.url, "gzip, br");
  assert.ok(gzip.beforeMenu < 1e6, `${gzip.beforeMenu} bytes`);
  assert.ok(0 < brotli.beforeMenu && brotli.beforeMenu < gzip.beforeMenu, `${brotli.beforeMenu} bytes`);
});

test("the manifest, the icons and the preview have fixed addresses, under any path", async (t) => {
  for (const { url } of [server, staticHost]) {
    const { page } = await Visitor.open(t, browser, url);
    const devtools = await page.context().newCDPSession(page);
    const found = await devtools.send("Page.getAppManifest");
    assert.deepEqual([found.url, found.errors], [`${url}manifest.json`, []]);
    assert.deepEqual([found.manifest.id, found.manifest.startUrl, found.manifest.scope], [url, url, url]);
    for (const { src, sizes } of JSON.parse(found.data).icons) assert.equal(await pictureSize(url + src), sizes);

    const icon = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
    assert.equal(await pictureSize(url + icon), "180x180");
    // A build with `--url` puts its public address before the name.
    const preview = await page.locator("[property='og:image']").getAttribute("content");
    assert.equal(await pictureSize(url + preview.replace(/^https?:.*\//, "")), "1200x630");
  }
});
