import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Note } from '@/components/ui/note';
import { SampleTag } from '@/components/ui/notice/tags';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { DESKTOP } from '@/components/ui/screens';
import type { Colleague, PursuitDetail } from '@/lib/contract/pursuits';
import type { ProjectState } from '@/lib/domain/project-stages';
import { OPEN_STAGES } from '@/lib/domain/pursuits';
import { Approval } from './approval';
import { handOnFields } from './hand-on-fields';
import { History } from './history';
import { MoveForm } from './move-form';
import { Overview } from './overview';
import type { Rights } from './rights';
import { StageTag } from './stage-tag';
import { Standing } from './standing';

const STACK = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignItems: 'start', gap: { xs: 1.5, sm: 2 } };
const FINAL_STATES: ProjectState[] = ['awarded', 'contracted', 'terminated'];

interface PursuitViewProps {
  pursuit: PursuitDetail;
  rights: Rights;
  colleagues: Colleague[];
  /** The decision card, which an approver reads before answering. */
  decision: ReactNode;
  /** The checklist and the other panels that the bid is prepared from. */
  work: ReactNode;
  /** The project's own timeline. */
  children: ReactNode;
}

export function PursuitView({ pursuit, rights, colleagues, decision, work, children }: PursuitViewProps): ReactNode {
  const t = useTranslations();
  const { id, version, title, noticeId, stage, projectState: state } = pursuit;
  const mayEdit = rights.edit && pursuit.inScope;
  const isOpen = OPEN_STAGES.includes(stage);
  const actions = (
    <>
      {noticeId && (
        <Button href={`/bidsDetails/${noticeId}`} variant="contained">
          {t('pursuits.openNotice')}
        </Button>
      )}
      {mayEdit && colleagues.length > 1 && (
        <Form
          route="POST /workbenches/pursuit/transfer"
          values={{ id, version }}
          fields={handOnFields(t, colleagues, pursuit.ownerId)}
          dialog={{ opener: t('pursuits.hand.title'), title: t('pursuits.hand.title') }}
          button={{ variant: 'outlined' }}
          submit={t('pursuits.hand.submit')}
          done={t('pursuits.hand.done')}
        />
      )}
      {mayEdit && (stage === 'watching' || rights.approve) && (
        <Form
          route="POST /workbenches/pursuit/delete"
          values={{ id, version }}
          dialog={{
            opener: t('pursuits.unfollow.opener'),
            title: t('pursuits.unfollow.opener'),
            text: t('pursuits.unfollow.text'),
          }}
          submit={t('pursuits.unfollow.submit')}
          done={t('pursuits.unfollow.done')}
          next="/keyProjects"
        />
      )}
    </>
  );
  const tags = (
    <Row>
      {pursuit.sample && <SampleTag />}
      <StageTag pursuit={pursuit} />
      <Standing pursuit={pursuit} />
    </Row>
  );
  return (
    <Page title={title} description={tags} actions={actions}>
      {!noticeId && <Note severity="warning">{t('pursuits.noticeGone')}</Note>}
      {!pursuit.inScope && <Note>{t('pursuits.readOnly', { name: pursuit.owner })}</Note>}
      {mayEdit && isOpen && state && FINAL_STATES.includes(state) && (
        <Note severity="warning">{t('pursuits.over', { state: t(`project.states.${state}`) })}</Note>
      )}
      <Box sx={{ ...STACK, [DESKTOP]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } }}>
        <Box sx={STACK}>
          {stage === 'pending' && decision}
          <Approval {...{ pursuit, rights }} />
          <Overview pursuit={pursuit} mayPlan={mayEdit && isOpen} />
          {mayEdit && stage !== 'pending' && (
            <Panel title={t('pursuits.move.title')}>
              <MoveForm {...{ pursuit, rights }} />
            </Panel>
          )}
          {stage !== 'pending' && decision}
        </Box>
        <Box sx={STACK}>
          {work}
          <History pursuit={pursuit} mayAdd={rights.edit} />
          {children}
        </Box>
      </Box>
    </Page>
  );
}
