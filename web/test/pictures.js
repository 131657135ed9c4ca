// Retakes the pictures in the docs.
import { join } from "node:path";
import { close, draw, shows, visit } from "./browser.js";

async function photograph(page, name) {
  await draw(page);
  // The timing is left out, since it means little beside a software renderer.
  await page.screenshot({
    style: "#speed { display: none !important }",
    path: join(import.meta.dirname, `../../docs/${name}.png`),
  });
}

await visit({ viewport: { width: 1280, height: 860 } }, "", async (page) => {
  const settings = { directionDeg: "3L", spinAxisDeg: "8R", vWind: "8", windFromDeg: "-120" };
  for (const [id, text] of Object.entries(settings)) await page.fill(`#${id}`, text);
  await page.click("#hit");
  await shows(page, "#wind", "from the left");
  await shows(page, "#speed", /\d ms/);
  await photograph(page, "range");

  await page.setViewportSize({ width: 1280, height: 760 });
  await page.click("text=Mini-golf");
  await page.click("#hint");
  await shows(page, "#status", "This line drops");
  await photograph(page, "mini-golf");
}).finally(close);
