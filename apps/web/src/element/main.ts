// word-game.js. A server may import it, and a page may load it twice.
import { defineElement } from "./define.tsx";

const TAG = "word-game";

if (globalThis.customElements && !customElements.get(TAG)) defineElement(TAG);
