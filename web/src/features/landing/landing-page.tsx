import { ArrowRight, BellRing, ClipboardCheck, House } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { ButtonLink } from '../../components/button';
import { useDemo } from '../demo/queries';
import { MorningStory } from './morning-story';
import { SiteHeader } from './site-header';

const STEPS = [
  {
    icon: House,
    title: 'The family says "left for school"',
    text: 'Two taps at the door. If they forget, an absence still reaches them.',
  },
  {
    icon: ClipboardCheck,
    title: 'The teacher takes the register',
    text: 'Everyone starts as present. Tap the empty seats, and save once.',
  },
  {
    icon: BellRing,
    title: 'Haazir compares the two',
    text: 'If a child left home but is not in class, both sides know at once, and it stays open until someone says where the child is.',
  },
];

function carriesConfirmation(search: string, hash: string): boolean {
  const query = new URLSearchParams(search);
  return (
    ['code', 'token', 'confirmation_token'].some((name) => query.has(name)) ||
    query.get('type') === 'email-confirm' ||
    hash.includes('access_token=')
  );
}

export function LandingPage(): ReactElement {
  const { search, hash } = useLocation();
  const demo = useDemo();
  if (carriesConfirmation(search, hash)) {
    return <Navigate to={{ pathname: '/confirm-email', search, hash }} replace />;
  }
  return (
    <>
      <div className="on-dark bg-brand-900 text-white">
        <SiteHeader />
      </div>
      <main id="main">
        <div className="on-dark bg-linear-to-b from-brand-900 to-brand-700 text-white">
          <div className="mx-auto grid max-w-6xl items-center gap-10 px-5 pt-8 pb-14 md:pt-14 md:pb-20 lg:grid-cols-[1.25fr_1fr] lg:gap-16">
            <div>
              <p className="font-semibold text-marigold">
                <span lang="hi">हाज़िर</span> · the answer at roll call
              </p>
              <h1 className="mt-3 text-4xl leading-[1.08] font-bold tracking-tight md:text-6xl">
                Ensuring Student Safety Through Daily Tracking
              </h1>
              <p className="mt-5 max-w-xl text-lg text-brand-200 md:text-xl">
                When a child leaves home and does not reach class, the family should not find out at
                home time. Haazir tells them the moment the register is saved.
              </p>
              <div className="mt-7 flex flex-wrap gap-3 text-lg">
                <ButtonLink to="/register" variant="accent" className="h-13 px-6">
                  Start Tracking <ArrowRight size={20} />
                </ButtonLink>
                <ButtonLink to="/login" variant="secondary" className="h-13 px-6">
                  Sign In
                </ButtonLink>
              </div>
              {demo && (
                <Link
                  to="/login?demo=school"
                  className="mt-4 inline-flex min-h-11 items-center font-semibold underline underline-offset-4"
                >
                  Or step into the demo school, with no sign-up
                </Link>
              )}
            </div>
            <MorningStory />
          </div>
        </div>
        <section className="mx-auto max-w-6xl px-5 py-12 md:py-16">
          <h2 className="text-3xl leading-tight font-bold">
            Two marks a day, so that no child slips between them
          </h2>
          <ol className="mt-7 grid gap-4 md:grid-cols-3">
            {STEPS.map(({ icon: Icon, title, text }) => (
              <li key={title} className="card p-6">
                <span className="grid size-12 place-items-center rounded-2xl bg-brand-50 text-brand-700">
                  <Icon />
                </span>
                <h3 className="mt-4 text-xl leading-tight font-bold">{title}</h3>
                <p className="mt-1.5 text-muted">{text}</p>
              </li>
            ))}
          </ol>
        </section>
      </main>
    </>
  );
}
