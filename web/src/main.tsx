import { loadLanguage } from './lib/language';
import './styles.css';

void loadLanguage().then(() => import('./start'));
