import { total } from "./total.js";

total().then((yards) => (globalThis.document.body.textContent = yards));
