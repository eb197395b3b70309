import Button from '@mui/material/Button';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Dropdown } from '@/components/ui/dropdown';
import { Empty } from '@/components/ui/empty';
import { FactList } from '@/components/ui/fact-list';
import { Highlight } from '@/components/ui/highlight';
import { CopyNoticeLink } from '@/components/ui/notice/share';
import { SampleTag, StateTag, TypeTag } from '@/components/ui/notice/tags';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import type { NoticeDetail } from '@/lib/contract/notices';
import { summaryText } from '@/lib/domain/notice-summary';
import { toQuery } from '@/lib/domain/route';
import { searchWords } from '@/lib/domain/search-text';
import { Attachments } from './attachments';
import { NoticeBody } from './body';
import { Corrections } from './corrections';
import { EditHeading } from './edit-heading';
import { FactTables } from './fact-tables';
import { KeyFacts } from './key-facts';
import { FACTS_ANCHOR, NoticeLayout } from './notice-layout';
import styles from './notice.pcss';
import { OtherProofs } from './other-proofs';
import { PrintButton } from '@/components/ui/print-button';

const OUTSIDE = { target: '_blank', rel: 'noopener noreferrer' };

interface NoticeViewProps {
  notice: NoticeDetail;
  keyword?: string;
  /** The user may correct facts and attach files. */
  mayEdit?: boolean;
  correcting?: boolean;
  /** It stands beside a list. */
  inPane?: boolean;
  /** Other features' buttons, before the notice's own. */
  actions?: ReactNode;
  /** The decision card of a call. It stands first, and lists the conditions. */
  decision?: ReactNode;
  /** Other features' panels, between the facts and the body. */
  children?: ReactNode;
  /** Panels about other notices. They follow the body, which they would push far down a phone. */
  related?: ReactNode;
}

export function NoticeView({
  notice,
  keyword = '',
  mayEdit = false,
  correcting = false,
  inPane,
  actions,
  decision,
  children,
  related,
}: NoticeViewProps): ReactNode {
  const [t, all] = [useTranslations('notice'), useTranslations()];
  const { id, title, type, sample, publishedAt, source, url, html } = notice;
  // An intention's items are its body.
  const hasBodyPanel = Boolean(html || url) || notice.items.length === 0;
  const toggle = `/bidsDetails/${id}${toQuery({ keyword, correct: correcting ? null : 1 })}`;
  const facts = (
    <Panel
      id={FACTS_ANCHOR}
      title={t('keyFacts')}
      actions={
        mayEdit && (
          <Button href={toggle} size="small" className="no-print">
            {t(correcting ? 'stopCorrecting' : 'correct')}
          </Button>
        )
      }
    >
      <KeyFacts notice={notice} correcting={mayEdit && correcting} />
    </Panel>
  );
  const attachments = <Attachments {...{ notice, keyword, mayEdit }} />;
  return (
    <Page
      atThumb={!inPane}
      inPane={inPane}
      title={<Highlight text={title} words={searchWords(keyword)} />}
      description={
        <Row>
          {sample && <SampleTag />}
          {type && <TypeTag type={type} />}
          {notice.projectState === 'suspended' && <StateTag state="suspended" />}
          <span>{t('published', { time: publishedAt })}</span>
          {source && <span>{t('from', { source })}</span>}
          {url && (
            <a href={url} {...OUTSIDE} className="no-print">
              {t('openOriginal')}
            </a>
          )}
          {mayEdit && <EditHeading notice={notice} />}
        </Row>
      }
      actions={
        <>
          {actions}
          <CopyNoticeLink id={id} variant="outlined">
            {t('copyLink')}
          </CopyNoticeLink>
          <Dropdown label={t('more')} className={clsx(styles.more, 'needs-script')}>
            <CopyNoticeLink id={id} summary={summaryText(notice, all)}>
              {all('noticeSummary.copy')}
            </CopyNoticeLink>
            {!inPane && <PrintButton variant="text">{t('print')}</PrintButton>}
          </Dropdown>
        </>
      }
    >
      <NoticeLayout lead={decision} facts={facts}>
        {children}
        <FactTables notice={decision ? { ...notice, qualifications: [] } : notice} correcting={mayEdit && correcting} />
        {notice.attachments.length > 0 && attachments}
        {hasBodyPanel && (
          <Panel title={t('body')}>
            {html ? <NoticeBody html={html} /> : <Empty title={t('noBody')} hint={url ? t('noBodyHint') : undefined} />}
            {url && (
              <div className={styles.original}>
                <FactList
                  lines={[
                    {
                      label: t('original'),
                      wide: true,
                      value: (
                        <a href={url} {...OUTSIDE}>
                          {url}
                        </a>
                      ),
                    },
                  ]}
                />
              </div>
            )}
          </Panel>
        )}
        {notice.attachments.length === 0 && attachments}
        <OtherProofs notice={notice} />
        {related}
        <Corrections corrections={notice.corrections} mayEdit={mayEdit} />
      </NoticeLayout>
    </Page>
  );
}
