import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';

/** TypeScript's DOM types do not have it yet. */
declare class BarcodeDetector {
  constructor(options: { formats: string[] });
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

/** Chrome on Android has both, on a page that is served over HTTPS. */
export const CAN_SCAN = 'BarcodeDetector' in window && 'mediaDevices' in navigator;

const LOOK_EVERY_MS = 200;

/** Gives the first pass code that the camera sees, or nothing once it is stopped. */
async function scan(video: HTMLVideoElement, signal: AbortSignal): Promise<string | undefined> {
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  const camera = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment' },
  });
  try {
    if (signal.aborted) return undefined;
    video.srcObject = camera;
    await video.play();
    return await look(detector, video, signal);
  } finally {
    for (const track of camera.getTracks()) track.stop();
  }
}

async function look(
  detector: BarcodeDetector,
  video: HTMLVideoElement,
  signal: AbortSignal,
): Promise<string | undefined> {
  while (!signal.aborted) {
    const found = (await detector.detect(video)).find(({ rawValue }) => /^\d{6}$/.test(rawValue));
    if (found) return found.rawValue;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  return undefined;
}

interface Props {
  onRead: (code: string) => void;
  onClose: () => void;
}

export function ScanDialog({ onRead, onClose }: Props): ReactElement {
  return (
    <Dialog
      title={t('Scan the QR code')}
      description={t('Hold the pass in front of the camera.')}
      onClose={onClose}
    >
      <Camera onRead={onRead} />
    </Dialog>
  );
}

function Camera({ onRead }: Pick<Props, 'onRead'>): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const read = useEffectEvent(onRead);
  useEffect(() => {
    if (!video.current) return;
    const stop = new AbortController();
    scan(video.current, stop.signal).then(
      (code) => code && !stop.signal.aborted && read(code),
      () => !stop.signal.aborted && setFailed(true),
    );
    return () => stop.abort();
  }, []);
  if (hasFailed)
    return (
      <Notice tone="warn">{t('The camera cannot be used. Type the six digits instead.')}</Notice>
    );
  return (
    <video
      ref={video}
      muted
      playsInline
      className="aspect-square w-full rounded-2xl bg-ink object-cover"
    />
  );
}
