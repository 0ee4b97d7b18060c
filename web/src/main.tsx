import { loadLanguage } from './lib/language';
import './styles.css';

// With no signal to fetch a language by, the app still opens, in English.
void loadLanguage()
  .catch(() => undefined)
  .then(() => import('./start'));
