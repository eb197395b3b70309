import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Note } from '@/components/ui/note';
import type { SourceProposal } from '@/lib/contract/sources';

const BACKFILL_DAYS = [0, 7, 30, 90, 365];

export function SetupForm({ regions, proposals }: { regions: string[]; proposals: SourceProposal[] }): ReactNode {
  const t = useTranslations('sources.setup');
  return (
    <Form
      route="POST /collect/setup"
      values={{ regions, offered: proposals.map(({ id }) => id) }}
      fields={[
        {
          name: 'sources',
          label: t('sources'),
          kind: 'checkboxes',
          value: proposals.flatMap(({ id, chosen }) => (chosen ? id : [])),
          options: proposals.map(({ id, name, enabled }) => ({
            value: id,
            label: enabled ? t('isOn', { name }) : name,
          })),
          hint: t('sourcesHint'),
        },
        {
          name: 'backfillDays',
          label: t('backfill'),
          kind: 'radio',
          value: proposals.some(({ enabled }) => enabled) ? 0 : 30,
          options: BACKFILL_DAYS.map((days) => ({ value: days, label: t('days', { days }) })),
          hint: t('backfillHint'),
        },
      ]}
      submit={t('start')}
      done={t('started')}
      next="/sources"
    >
      {proposals.map(
        ({ id, name, obstacle }) =>
          obstacle && (
            <Note key={id} severity="warning">
              {t('obstacle', { name, obstacle })}
            </Note>
          ),
      )}
      <Note>{t('untried')}</Note>
      <Box component="details" sx={{ '& summary': { py: 0.5, cursor: 'pointer' }, '& li': { mb: 0.5 } }}>
        <summary>{t('caveats')}</summary>
        <ul>
          {proposals
            .filter(({ caveats }) => caveats.length > 0)
            .map(({ id, name, caveats }) => (
              <li key={id}>
                <b>{name}</b> {caveats.join(' ')}
              </li>
            ))}
        </ul>
      </Box>
    </Form>
  );
}
