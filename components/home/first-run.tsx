import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import type { UserInfo } from '@/lib/contract/session';
import { may, mayOpen } from '@/lib/web/pages';

/** The ways to bring notices into an empty workbench, as far as this user may take them. */
export function FirstRun({ user, sampleIsAbsent }: { user: UserInfo; sampleIsAbsent: boolean }): ReactNode {
  const t = useTranslations('home.firstRun');
  const opening = (path: string, label: string, variant: 'contained' | 'outlined'): ReactNode =>
    mayOpen(user, path) && (
      <Button href={path} variant={variant}>
        {label}
      </Button>
    );
  const actions = {
    collect: opening('/sources/setup', t('collect.action'), 'contained'),
    upload: opening('/imports', t('upload.action'), 'outlined'),
    sample: may(user, 'notice:import') && (
      <Form
        route="POST /workbenches/sample/load"
        submit={t('sample.action')}
        button={{ variant: 'outlined', disabled: !sampleIsAbsent }}
      />
    ),
  };
  const ways = (['collect', 'upload', 'sample'] as const).filter((way) => actions[way]);
  if (ways.length === 0) {
    return (
      <Panel>
        <Empty title={t('waitTitle')} hint={t('waitHint')} />
      </Panel>
    );
  }
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: 2 }}>
      {ways.map((way) => (
        <Panel key={way} title={t(`${way}.title`)}>
          <Typography sx={{ color: 'text.secondary', minHeight: { md: '4.8em' }, mb: 2 }}>
            {t(`${way}.text`)}
          </Typography>
          {actions[way]}
        </Panel>
      ))}
    </Box>
  );
}
