import { armAlarm, muteAlarm } from './alarm';

test("the alarm overrides an iPhone's silent switch for as long as it is on", () => {
  const audioSession = { type: 'auto' };
  Object.assign(navigator, { audioSession });
  Object.assign(globalThis, {
    AudioContext: class {
      state = 'suspended';
      resume = () => Promise.resolve();
    },
  });

  const disarm = armAlarm();
  expect(audioSession.type).toBe('playback');
  muteAlarm(true);
  window.dispatchEvent(new Event('click'));
  expect(audioSession.type).toBe('auto');
  muteAlarm(false);
  expect(audioSession.type).toBe('playback');
  disarm();
});
