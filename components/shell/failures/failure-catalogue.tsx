'use client';

import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { useFailureText } from '@/components/ui/wording/use-failure-text';
import { BASE_PATH, LOGOUT_PATH } from '@/lib/domain/wire';
import { signInAddress, withinWorkbench } from '@/lib/web/addresses';
import { emit, usePageEvent } from '@/lib/web/events';
import { clearLocalData } from '../local-data';
import { useLazy } from '../use-lazy';
import { reactionTo, type Reaction } from './reaction';

/** Its reply is not read: the session is over either way, and a failure would come straight back here. */
async function dropSession(): Promise<void> {
  clearLocalData();
  await fetch(`${BASE_PATH}/api${LOGOUT_PATH}`).catch(() => null);
}

async function signInAgain(): Promise<void> {
  await dropSession();
  location.assign(BASE_PATH + signInAddress(withinWorkbench(location.pathname + location.search)));
}

export function FailureCatalogue({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useTranslations('shell.failures');
  const failureText = useFailureText();
  const sessionHasEnded = useRef(false);
  const [reason, setReason] = useState<string | null>(null);
  const [SessionOver, load] = useLazy(() => import('./session-over'));

  usePageEvent('callFailed', (failure) => {
    const text = failureText(failure);
    const reactions: Record<Reaction, () => void> = {
      signInDialog() {
        if (signedIn && !sessionHasEnded.current) void dropSession();
        sessionHasEnded.current = signedIn;
        emit('signInWanted', null);
      },
      signInAgain() {
        sessionHasEnded.current = true;
        load();
        setReason(text);
      },
      forbiddenNotification: () => emit('notification', { title: t('forbidden'), text }),
      toast: () => emit('toast', { severity: 'error', text }),
      nothing: () => undefined,
    };
    reactions[reactionTo(failure, sessionHasEnded.current)]();
  });

  return (
    SessionOver &&
    reason !== null && <SessionOver reason={reason} onSignIn={signInAgain} onClose={() => setReason(null)} />
  );
}
