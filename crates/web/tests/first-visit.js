// What a first visit fetches from masmorra's own server, as the browser counts it.

/** The bytes, with headers, of all that a fresh profile asks for before the menu, and with the solvers that follow it. */
export async function weighFirstVisit(browser, url, encodings) {
  const context = await browser.newContext({ extraHTTPHeaders: { "Accept-Encoding": encodings } });
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("solvers_bg.wasm")));
  const weights = await page.evaluate(() => {
    const menuAt = performance.getEntriesByName("playable")[0].startTime;
    const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const weigh = (entries) => entries.reduce((sum, { transferSize }) => sum + transferSize, 0);
    return { beforeMenu: weigh(all.filter(({ startTime }) => startTime < menuAt)), withSolvers: weigh(all) };
  });
  await context.close();
  return weights;
}
