import type { ScanTone } from './props';

const NOTES_HZ: Record<ScanTone, number[]> = {
  good: [1320],
  warn: [440, 440],
  danger: [330, 220, 330, 220],
};
const NOTE_SECONDS = 0.14;

/** Whoever scans is watching the children, so each outcome has a sound of its own. */
export function beep(audio: AudioContext, tone: ScanTone): void {
  NOTES_HZ[tone].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    note.connect(new GainNode(audio, { gain: 0.4 })).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS * 0.75);
  });
}
