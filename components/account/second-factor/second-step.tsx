import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EntryCard } from '@/components/account/entry-card';
import { Form } from '@/components/ui/form/form';
import { Note } from '@/components/ui/note';
import type { SecondFactorOffer } from '@/lib/contract/second-factor';
import { signInAddress } from '@/lib/web/addresses';
import { codeField, Enrolment } from './enrolment';

/** What follows any way of signing in. With an offer, their role requires a factor that they do not have yet. */
export function SecondStep({ next, offer }: { next: string; offer: SecondFactorOffer | null }): ReactNode {
  const t = useTranslations('secondFactor');
  const leave = (
    <Form
      route="GET /workbenches/logout"
      submit={t('leave')}
      button={{ variant: 'text', color: 'inherit' }}
      next={signInAddress(next)}
      reload
    />
  );
  return (
    <EntryCard title={t('title')} footer={leave}>
      {offer ? (
        <>
          <Note sx={{ mb: 2 }}>{t('mustEnrol')}</Note>
          <Enrolment offer={offer} next={next} />
        </>
      ) : (
        <Form
          route="POST /account/secondFactor/verify"
          fields={[codeField(t('code'), t('codeHint'))]}
          submit={t('verify')}
          button={{ fullWidth: true, size: 'large' }}
          next={next}
          reload
        />
      )}
    </EntryCard>
  );
}
