// Whether a screen is legible, within reach, and clean under axe-core.

import axe from "axe-core";

/** Leaves a picture of the screen under this name, and returns what is wrong with it. */
export async function inspect(player, name, usesAxe) {
  const { page } = player;
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await player.shoot(name);
  const faults = await page.evaluate(findFaults);
  if (usesAxe) {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
    faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`));
  }
  return faults.map((fault) => `${name}: ${fault}`);
}

/** Runs in the page. */
function findFaults() {
  const faults = [];
  const isSeen = (element) => element.checkVisibility() && !element.closest(".unseen, [inert]") && element.getBoundingClientRect().width > 1;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  for (const element of [...scope.querySelectorAll("*")].filter(isSeen)) {
    const name = `${element.localName} "${element.ariaLabel ?? element.textContent}"`;
    const box = element.getBoundingClientRect();
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 14) faults.push(`${name} is small`);
    if (element.matches("button, input") && Math.min(box.width, box.height) < 43.9) faults.push(`${name} is hard to hit`);
    if (element.matches("header *, #controls *, dialog > .buttons *") && (box.right > innerWidth + 1 || box.bottom > innerHeight + 1)) {
      faults.push(`${name} is off the screen`);
    }
    if (element.matches("button, #status, #side, #dialog-text") && element.scrollWidth > element.clientWidth + 1) faults.push(`${name} is cut off`);
    if (element.matches("#title") && element.scrollHeight > element.clientHeight + 2) faults.push(`${name} is cut off`);
  }
  return faults;
}
