import { settled } from "./playground.mjs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const editor = (page, name) => page.getByRole("textbox", { name, exact: true });

export const tabsOf = (page, name) =>
  page.getByRole("region", { name, exact: true }).locator(".file-name").allTextContents();

export const textIn = async (page, name) => (await editor(page, name).locator(".cm-line").allTextContents()).join("\n");

export async function showView(page, name) {
  await page.getByRole("navigation", { name: "Views" }).getByText(name).click();
}

export async function retype(page, name, text) {
  await editor(page, name).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Each row of the Check view, as its name and its verdict. */
export async function verdicts(page) {
  await settled(page);
  return page
    .locator(".row")
    .evaluateAll((rows) => rows.map((it) => `${it.querySelector("strong").textContent} ${it.children[2].textContent}`));
}

export async function headline(page) {
  await settled(page);
  return (await page.locator(".status").textContent()).split(/: [\d,]+ fail/)[0];
}

/** The text of the Access view, once it has all its answers. */
export async function accessText(page) {
  await page.waitForFunction(
    () => document.querySelector(".access") && !document.querySelector('.access [aria-busy="true"]'),
  );
  return page.locator(".access-panel").textContent();
}

/** Drops files on an editor. Each is `{ name, text, times }`, where the text is repeated that many times. */
export async function drop(page, name, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, text, times = 1 } of files) transfer.items.add(new File([text.repeat(times)], name));
    return transfer;
  }, files);
  await editor(page, name).dispatchEvent("drop", { dataTransfer });
}

/** Two clicks at one point, with the page drawn between them, as a hand makes them. */
export async function doubleClick(page, locator) {
  await locator.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100))));
  }
}
