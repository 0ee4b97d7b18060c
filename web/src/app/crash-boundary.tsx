import { Component, type ReactNode } from 'react';
import { CrashPage } from './fallbacks';
import { ScreenNotFetched } from './screen';
import { ScreenAwaited } from './screen-awaited';

interface State {
  fault: 'not-fetched' | 'crashed' | null;
}

export class CrashBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { fault: null };

  static getDerivedStateFromError(error: unknown): State {
    return { fault: error instanceof ScreenNotFetched ? 'not-fetched' : 'crashed' };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (!fault) return this.props.children;
    return fault === 'not-fetched' ? <ScreenAwaited /> : <CrashPage />;
  }
}
