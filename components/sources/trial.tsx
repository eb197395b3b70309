import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import { Tag } from '@/components/ui/tag';
import type { TriedSource } from '@/lib/contract/source-trials';
import type { SourceProposal } from '@/lib/contract/sources';
import { toQuery } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';
import { previewColumns } from './draft-view';
import { sourceAddress } from './health';

export function TryFirst({ regions, proposals }: { regions: string[]; proposals: SourceProposal[] }): ReactNode {
  const t = useTranslations('sources');
  return (
    <Box sx={{ mb: 2 }}>
      <Row>
        <Form
          route="POST /collect/trials"
          dialog={{ opener: t('trial.first'), title: t('trial.first'), text: t('trial.lead') }}
          fields={[
            {
              name: 'tried',
              label: t('setup.sources'),
              kind: 'checkboxes',
              value: proposals.flatMap(({ id, chosen }) => (chosen ? id : [])),
              options: proposals.map(({ id, name }) => ({ value: id, label: name })),
            },
          ]}
          submit={t('trial.start')}
          next={`/sources/trial/{id}${toQuery({ from: 'setup', regions })}`}
          button={{ variant: 'outlined' }}
        />
        {t('trial.firstText')}
      </Row>
    </Box>
  );
}

interface TriedProps {
  trialId: string;
  source: TriedSource;
  mayRepair: boolean;
}

export function Tried({ trialId, source, mayRepair }: TriedProps): ReactNode {
  const t = useTranslations();
  const { id, name, verdict, problem, advice, notices, hasRules, hasRecording } = source;
  return (
    <Panel>
      <Box sx={{ mb: 1 }}>
        <Row>
          <Link href={sourceAddress(id)}>
            <b>{name}</b>
          </Link>
          <Tag tone={verdict === null ? 'grey' : verdict === 'works' ? 'green' : 'red'}>
            {t(verdict ? `sources.trial.verdicts.${verdict}` : 'sources.trial.waiting')}
          </Tag>
        </Row>
      </Box>
      {problem && <Note severity={verdict === 'works' ? 'warning' : 'error'}>{problem}</Note>}
      {advice && <p>{advice}</p>}
      {notices.length > 0 && (
        <SmallTable
          label={name}
          rows={notices}
          columns={[
            ...previewColumns(t),
            {
              key: 'body',
              header: t('sources.trial.body'),
              width: 72,
              cell: ({ excerpt, files }) =>
                t(excerpt || files.length > 0 ? 'sources.trial.hasBody' : 'sources.trial.noBody'),
            },
          ]}
        />
      )}
      {hasRecording && (
        <Row>
          {verdict === 'layoutChanged' && hasRules && mayRepair && (
            <Form
              route="POST /collect/sources/{id}/draft"
              values={{ id, afresh: true }}
              submit={t('sources.trial.propose')}
              next="/sources/draft/{id}"
            />
          )}
          <Button
            component="a"
            color="inherit"
            variant="outlined"
            href={`${BASE_PATH}/api/collect/trials/${trialId}/recordings/${encodeURIComponent(id)}`}
          >
            {t('sources.trial.recording')}
          </Button>
        </Row>
      )}
    </Panel>
  );
}
