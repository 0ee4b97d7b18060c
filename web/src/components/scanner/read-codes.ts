import jsQR from 'jsqr';

/** The longer side of the picture that is decoded. A larger one takes too long on a cheap phone. */
const SIDE = 640;
const REST_MS = 100;
/** A code counts again once it has been out of view for this long. A shaking hand loses it for less. */
const AWAY_MS = 3_000;

/** Shows the camera in `video`, and gives each code that comes into view. Throws if the camera fails. */
export async function readCodes(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (text: string) => void,
): Promise<void> {
  const camera = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 } },
  });
  try {
    if (signal.aborted) return;
    video.srcObject = camera;
    await video.play();
    const decode = decoderOf(video);
    const lastSeen = new Map<string, number>();
    // Counted in rests and not by the clock, so that a phone which stalls reads no card twice.
    for (let now = 0; isOn(signal); now += REST_MS) {
      if (!camera.active) throw new Error('The camera has stopped');
      const text = decode();
      if (text) {
        if (now - (lastSeen.get(text) ?? -Infinity) > AWAY_MS) onCode(text);
        lastSeen.set(text, now);
      }
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

const isOn = (signal: AbortSignal): boolean => !signal.aborted;

/** Decodes only the part of the picture that is on the screen, so a card that nobody aimed at is not read. */
function decoderOf(video: HTMLVideoElement): () => string | undefined {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  return () => {
    const { videoWidth, videoHeight, clientWidth, clientHeight } = video;
    if (!pen || videoWidth === 0 || clientWidth === 0 || document.hidden) return undefined;
    const zoom = Math.min(videoWidth / clientWidth, videoHeight / clientHeight);
    const [width, height] = [clientWidth * zoom, clientHeight * zoom];
    const scale = Math.min(1, SIDE / Math.max(width, height));
    canvas.width = Math.round(width * scale);
    canvas.height = Math.round(height * scale);
    const [left, top] = [(videoWidth - width) / 2, (videoHeight - height) / 2];
    pen.drawImage(video, left, top, width, height, 0, 0, canvas.width, canvas.height);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    return jsQR(data, canvas.width, canvas.height, { inversionAttempts: 'dontInvert' })?.data;
  };
}
