import Sequencer from '@jest/test-sequencer';

/** These start browsers, servers or the compiler, or work through a great many cases. */
const LONG = /\/(e2e|cli|checks)\/|\/(file-limits|random-days|routes|searches)\.test\.ts$/;

/**
 * Until it has timed a file Jest goes by its size, so a short file of long tests would start last,
 * and run on alone while the other cores had nothing to do.
 */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    const isLong = ({ duration, path }) => Number(duration === undefined && LONG.test(path));
    return super.sort(tests).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
