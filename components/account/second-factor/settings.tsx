import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import type { SecondFactorOffer, SecondFactorStatus } from '@/lib/contract/second-factor';
import { codeField, Enrolment } from './enrolment';

const PAGE = '/account/settings/security';

export function SecondFactorPanel({
  status,
  offer,
}: {
  status: SecondFactorStatus;
  offer: SecondFactorOffer | null;
}): ReactNode {
  const t = useTranslations('secondFactor');
  const withCode = {
    fields: [codeField(t('code'), t('codeHint'))],
    button: { variant: 'outlined' as const, size: 'small' as const },
  };
  const ending = status.required ? 'replace' : 'disable';
  const actions = status.enrolled ? (
    <Stack direction="row" sx={{ gap: 1 }}>
      <Form
        {...withCode}
        route="POST /account/secondFactor/renew"
        dialog={{ opener: t('renew'), title: t('renew'), text: t('renewText') }}
        submit={t('confirm')}
        reveal={{ name: 'codes', text: t('keepCodes') }}
      />
      <Form
        {...withCode}
        route="POST /account/secondFactor/disable"
        dialog={{ opener: t(ending), title: t(ending), text: t(`${ending}Text`) }}
        submit={t('confirm')}
        next={PAGE}
        reload
      />
    </Stack>
  ) : (
    !offer && (
      <Button href={`${PAGE}?enrol=1#secondFactor`} variant="outlined" size="small">
        {t('turnOn')}
      </Button>
    )
  );
  return (
    <Panel id="secondFactor" title={t('title')} actions={actions}>
      {offer ? (
        <Enrolment offer={offer} next={PAGE} />
      ) : (
        <Typography color="textSecondary">
          {status.enrolled ? t('isOn', { left: status.recoveryCodesLeft }) : t('isOff')}
        </Typography>
      )}
    </Panel>
  );
}
