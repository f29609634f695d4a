// The size of the canvas.

import { canvas, stage } from "./elements.js";

/** @returns {number | undefined} The most pixels that a texture can have on a side. Nothing if there is no WebGL2. */
export function largestTexture() {
  const probe = document.createElement("canvas").getContext("webgl2");
  const side = probe?.getParameter(probe.MAX_TEXTURE_SIZE);
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * Bevy crashes if the canvas has more pixels than a texture can. So on such a screen it is smaller, and stretched.
 * @param {number} side
 * @returns {void}
 */
export function keepCanvasWithin(side) {
  const fit = () => {
    // A few pixels are spared, for rounding.
    const stretch = (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (side - 8);
    stage.style.setProperty("--stretch", String(Math.max(1, stretch)));
  };
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  addEventListener("resize", fit);
  followRatio();
}

/**
 * While Chrome's developer tools imitate a phone, its count of an element's pixels leaves out the phone's pixel ratio.
 * winit would draw everything several times too large. Without that count it multiplies for itself, as in Safari.
 * @returns {void}
 */
export function hideWrongPixelCounts() {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    if (Math.abs(devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
      Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    }
    observer.disconnect();
  });
  observer.observe(stage);
}

/** @returns {Uint32Array} Its width and height, in CSS pixels. */
export function canvasSize() {
  return Uint32Array.of(canvas.clientWidth, canvas.clientHeight);
}
