import { useSyncExternalStore } from 'react';
import { createStore } from '../../../lib/store';
import { readText, writeText } from '../../../lib/stored';

/** `blocked`: browsers keep a page silent until somebody has touched it. */
type Sound = 'on' | 'muted' | 'blocked';

const MUTED_KEY = 'alarm_muted';
const NOTES_HZ = [880, 660, 880, 660, 880, 660];
const NOTE_SECONDS = 0.25;

let audio: AudioContext | undefined;
let muted = readText(MUTED_KEY) === 'true';
let soundsUntil = 0;

const soundStore = createStore(currentSound());

function currentSound(): Sound {
  if (muted) return 'muted';
  return audio?.state === 'running' ? 'on' : 'blocked';
}

function notify(): void {
  soundStore.set(currentSound());
}

/** An iPhone's silent switch mutes a page, unless the page says that it plays media. */
function overrideSilentSwitch(): void {
  const { audioSession } = navigator as Navigator & { audioSession?: { type: string } };
  if (audioSession) audioSession.type = muted ? 'auto' : 'playback';
}

/** Settles only once the browser allows sound. */
async function wake(): Promise<void> {
  if (typeof AudioContext === 'undefined') return;
  overrideSilentSwitch();
  audio ??= Object.assign(new AudioContext(), { onstatechange: notify });
  notify();
  if (audio.state !== 'running') await audio.resume().catch(() => undefined);
}

/** Takes every chance to be allowed sound, until the returned function is called. */
export function armAlarm(): () => void {
  const disarm = new AbortController();
  // Not on the press, or the sound button would change its meaning under the finger.
  for (const type of ['click', 'keyup']) {
    window.addEventListener(type, () => void wake(), { signal: disarm.signal });
  }
  void wake();
  return () => disarm.abort();
}

/** A blocked alarm is dropped: it would otherwise go off at a later tap, about nothing. */
export function soundAlarm(): void {
  if (muted || audio?.state !== 'running' || audio.currentTime < soundsUntil) return;
  const start = audio.currentTime;
  soundsUntil = start + NOTES_HZ.length * NOTE_SECONDS;
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const volume = new GainNode(audio, { gain: 0 });
  NOTES_HZ.forEach((hertz, index) => {
    const at = start + index * NOTE_SECONDS;
    tone.frequency.setValueAtTime(hertz, at);
    volume.gain.linearRampToValueAtTime(0.5, at + 0.02);
    volume.gain.linearRampToValueAtTime(0, at + NOTE_SECONDS);
  });
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(soundsUntil);
}

/** Turning it on plays it, so that the person knows the sound and can set the volume. */
export function muteAlarm(next: boolean): void {
  muted = next;
  writeText(MUTED_KEY, String(next));
  overrideSilentSwitch();
  notify();
  if (!next) void wake().then(soundAlarm);
}

export function useSound(): Sound {
  return useSyncExternalStore(soundStore.subscribe, soundStore.get);
}
