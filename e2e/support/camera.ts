import type { Page } from 'playwright-core';

/** Stands a canvas in for the camera, as 1280 × 720 pixels. The app's own decoder reads it. */
function install() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const pen = canvas.getContext('2d');
  // A canvas's stream has a frame only when something is drawn.
  setInterval(() => {
    const { held } = window as { held?: ImageBitmap };
    pen.fillStyle = '#777';
    pen.fillRect(0, 0, 1280, 720);
    if (!held) return;
    const scale = 420 / held.height;
    pen.translate(640, 360);
    pen.rotate(0.12);
    pen.scale(scale, scale);
    pen.drawImage(held, -held.width / 2, -held.height / 2);
    pen.resetTransform();
  }, 250);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}

export async function fakeCamera(page: Page) {
  await page.addInitScript(install);
  await page.evaluate(install);
}

/** Holds a picture in front of the camera, a little askew, until another takes its place. */
export function holdUp(page: Page, picture: Buffer) {
  return page.evaluate(
    async (bytes) => {
      Object.assign(window, { held: await createImageBitmap(new Blob([Uint8Array.from(bytes)])) });
    },
    [...picture],
  );
}
