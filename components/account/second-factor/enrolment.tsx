import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import type { SecondFactorOffer } from '@/lib/contract/second-factor';
import styles from './enrolment.pcss';

export const codeField = (label: string, hint?: string): FieldSpec => ({
  name: 'code',
  label,
  hint,
  required: true,
  autoComplete: 'one-time-code',
});

export function Enrolment({ offer, next }: { offer: SecondFactorOffer; next: string }): ReactNode {
  const t = useTranslations('secondFactor');
  return (
    <ol className={styles.steps}>
      <li>
        {t('scan')}
        <img src={offer.qrCode} alt={t('qrCode')} width={168} height={168} />
        <a href={offer.uri}>{t('openApp')}</a> {t('orType')}
        <code>{offer.secret.replace(/.{4}(?!$)/g, '$& ')}</code>
      </li>
      <li>
        {t('keepCodes')}
        <code className={styles.codes}>
          {offer.recoveryCodes.map((code) => (
            <span key={code}>{code} </span>
          ))}
        </code>
      </li>
      <li>
        <Form
          route="POST /account/secondFactor/enrol"
          fields={[codeField(t('appCode'))]}
          submit={t('enrol')}
          next={next}
          reload
        />
      </li>
    </ol>
  );
}
