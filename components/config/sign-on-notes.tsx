import Stack from '@mui/material/Stack';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FactList } from '@/components/ui/fact-list';
import { Form } from '@/components/ui/form/form';
import type { SignOnSetUp } from '@/lib/contract/sign-on';

/** What to enter at the provider and open in the firewall, and a way to try what was saved. */
export function SignOnNotes({ setUp, editable }: { setUp: SignOnSetUp; editable: boolean }): ReactNode {
  const t = useTranslations('signOn.setUp');
  const { provider, ready, callback, browserHosts, serverHosts } = setUp;
  return (
    <Stack sx={{ gap: 1.5, mt: 2, alignItems: 'start' }}>
      <FactList
        lines={[
          { label: t('callback'), value: callback },
          { label: t('domain'), value: new URL(callback).host },
          { label: t('serverHosts'), value: serverHosts.join(', ') || null },
          { label: t('browserHosts'), value: browserHosts.join(', ') || null },
        ]}
      />
      {ready && editable && (
        <Form
          route="POST /sysSignOn/test"
          values={{ provider }}
          submit={t('test')}
          button={{ variant: 'outlined' }}
          done={t('works')}
        />
      )}
    </Stack>
  );
}
