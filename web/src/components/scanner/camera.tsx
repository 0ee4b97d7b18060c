import { CameraOff } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '#domain/language';
import { cx } from '../../lib/cx';
import { Button } from '../button';
import { Notice } from '../notice';
import { beep } from './beep';
import { frameOf, type ScannerProps, type ScanTone } from './props';
import { readCodes } from './read-codes';

const FLASH_MS = 700;
const FLASH: Record<ScanTone, string> = {
  good: 'border-good-500 bg-good-500/30',
  warn: 'border-warn-500 bg-warn-500/30',
  danger: 'border-danger-500 bg-danger-500/30',
};

export default function Camera(props: ScannerProps): ReactElement {
  const [hasFailed, setFailed] = useState(false);
  if (!hasFailed) return <View {...props} onFail={() => setFailed(true)} />;
  return (
    <Notice
      tone="warn"
      icon={CameraOff}
      title={t('The camera cannot be used')}
      action={
        <Button variant="secondary" onClick={() => setFailed(false)}>
          {t('Try again')}
        </Button>
      }
    >
      {t('Allow this site to use the camera, and close any other app that is using it.')}{' '}
      {props.instead}
    </Notice>
  );
}

function View({ onScan, onFail, isShort }: ScannerProps & { onFail: () => void }): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [flash, setFlash] = useState<{ tone: ScanTone } | null>(null);
  const scan = useEffectEvent(onScan);
  const fail = useEffectEvent(onFail);

  useEffect(() => {
    if (!video.current) return;
    const stop = new AbortController();
    const audio = new AudioContext();
    readCodes(video.current, stop.signal, (text) => {
      const tone = scan(text);
      beep(audio, tone);
      setFlash({ tone });
    }).catch(() => !stop.signal.aborted && fail());
    return () => {
      stop.abort();
      void audio.close();
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setFlash(null), FLASH_MS);
    return () => clearTimeout(timer);
  }, [flash]);

  return (
    <div className={frameOf({ isShort })}>
      <video
        ref={video}
        muted
        playsInline
        aria-label={t("The camera's view")}
        className="absolute inset-0 size-full object-cover"
      />
      <div className="absolute top-1/2 left-1/2 aspect-square h-3/4 -translate-1/2 rounded-2xl border-2 border-white/80" />
      {flash && <div className={cx('absolute inset-0 rounded-2xl border-8', FLASH[flash.tone])} />}
    </div>
  );
}
