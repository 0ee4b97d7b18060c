import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { routes } from './app/routes';
import { preloadScreens } from './app/screen';
import { tellOfLostRole } from './app/tell-of-lost-role';
import { keepFocus } from './components/return-focus';
import { watchForReleases } from './app/release';
import { eraseDraftsAtSignOut } from './areas/results/exams/stored-drafts';
import { tendDevice } from './areas/attendance/offline/tend-device';
import { watchBackButton } from './lib/back-button';
import { restoreSession } from './lib/session';

tendDevice();
eraseDraftsAtSignOut();
tellOfLostRole();
watchForReleases();
watchBackButton();
keepFocus();
void restoreSession();
void preloadScreens(routes, window.location.pathname);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
