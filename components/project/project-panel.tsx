import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { StateTag } from '@/components/ui/notice/tags';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { Tag } from '@/components/ui/tag';
import type { ProjectView } from '@/lib/contract/projects';
import { formatMinute } from '@/lib/domain/time';
import { Calls } from './calls';
import { Lots } from './lots';
import styles from './project.pcss';
import { Regrouping } from './regrouping';
import { Relatives } from './relatives';
import { Timeline } from './timeline';

interface ProjectPanelProps {
  project: ProjectView;
  /** The notice whose page this stands on. */
  noticeId: string;
  mayEdit: boolean;
}

export function ProjectPanel({ project, noticeId, mayEdit }: ProjectPanelProps): ReactNode {
  const t = useTranslations('project');
  const { state, round, bidDeadline, timeline, lots, decision } = project;
  const awaitsResult = state === 'bidding' || state === 'closed';
  return (
    <Panel id="project" title={t('title')} actions={mayEdit && <Regrouping project={project} noticeId={noticeId} />}>
      <div className={styles.parts}>
        {(state || round > 1) && (
          <Row>
            {state && <StateTag state={state} />}
            {round > 1 && <Tag tone="orange">{t('round', { round })}</Tag>}
            {awaitsResult && bidDeadline && <strong>{t('deadline', { time: bidDeadline })}</strong>}
          </Row>
        )}
        {project.calls.length > 0 && <Calls project={project} />}
        <Relatives project={project} />
        <Timeline steps={timeline} noticeId={noticeId} />
        {timeline.length > 1 && lots.length > 0 && <Lots lots={lots} />}
        {(decision || timeline.length === 1) && (
          <p className="aside">
            {decision
              ? t('decided', { by: decision.by ?? t('formerUser'), time: formatMinute(decision.at) })
              : t('alone')}
          </p>
        )}
      </div>
    </Panel>
  );
}
