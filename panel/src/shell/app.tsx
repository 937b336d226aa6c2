import { useErrorBoundary } from 'preact/hooks';
import { Home } from '../entry/home.tsx';
import { NewSim } from '../entry/new-sim.tsx';
import { InvitationLink, SetupLink } from '../entry/sign-in-link.tsx';
import { RulebookPage } from '../games/rulebook-page.tsx';
import { GmPage } from '../links/gm-page.tsx';
import { KeptLink } from '../links/kept-link.tsx';
import { PlayerPage } from '../links/player-page.tsx';
import { ProofPage } from '../links/proof-page.tsx';
import { Reference } from '../links/reference.tsx';
import { PlayersPractice } from '../practice/players-practice.tsx';
import { Page } from '../ui/page.tsx';
import { Toasts } from '../ui/toast.tsx';
import { useAddress } from './address.ts';
import { NotFound, Outside } from './outside.tsx';
import { SimShell } from './sim-shell.tsx';

function Route() {
  const [kind, sim = '', ...rest] = useAddress();
  const [code] = rest;
  const key = `${sim} ${code}`;
  switch (kind) {
    case undefined:
      return <Home />;
    case 'all-sims':
      return <Home choose />;
    case 'new-sim':
      return <NewSim />;
    case 'sims':
      return <SimShell key={sim} sim={sim} path={rest} />;
    case 'setup':
      return <SetupLink key={key} code={sim} />;
    case 'invitation':
      return <InvitationLink key={key} sim={sim} code={code ?? ''} />;
    case 'player-page':
      return <KeptLink key={key} kind={kind} sim={sim} code={code} page={PlayerPage} />;
    case 'gm-page':
      return <KeptLink key={key} kind={kind} sim={sim} code={code} page={GmPage} />;
    case 'practice-link':
      return <KeptLink key={key} kind={kind} sim={sim} code={code} page={PlayersPractice} />;
    case 'proof':
      return <ProofPage key={key} sim={sim} code={code ?? ''} />;
    case 'rulebook':
      return <RulebookPage key={key} sim={sim} game={code ?? ''} />;
    case 'reference':
      return <Reference />;
    default:
      return (
        <Outside>
          <NotFound />
        </Outside>
      );
  }
}

export function App() {
  const [error] = useErrorBoundary(console.error);
  if (error)
    return (
      <Outside>
        <Page title="This page could not be drawn" lead="That is a fault in Obelisk. Your sim's data is unharmed.">
          <p class="quiet">{String(error)}</p>
          <p>
            <a href="/">Start again</a>
          </p>
        </Page>
      </Outside>
    );
  return (
    <>
      <Route />
      <Toasts />
    </>
  );
}
