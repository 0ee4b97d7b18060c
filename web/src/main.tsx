import { loadLanguage } from './lib/language';
import './styles.css';

// Without this every request would fail, and read as no signal. Such a browser gets just the notice
// in index.html. One that is only a little too old gets the app as well, and can send its registers.
if ('timeout' in AbortSignal) {
  // With no signal to fetch a language by, the app still opens, in English.
  void loadLanguage()
    .catch(() => undefined)
    .then(() => import('./start'));
}
