import Button from '@mui/material/Button';
import { AnnouncementActions, Byline, readerColumns } from '@/components/messaging/announcements';
import { DataList } from '@/components/ui/list/data-list';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { RichText } from '@/components/ui/rich-text/rich-text';
import { ANNOUNCEMENT } from '@/lib/domain/announcements';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/system/notices/{id}', async ({ params: { id }, query, user, t }) => {
  const [row, page] = await Promise.all([
    call('GET /sysNotice/detail', { id }),
    call('GET /sysNotice/readers', { ...query, id }),
  ]);
  const path = `/system/notices/${id}`;
  const isDraft = row.status === ANNOUNCEMENT.draft;
  const audience = { organisations: row.organisationIds.length, users: row.userIds.length };
  const actions = (
    <>
      {isDraft && may(user, 'announcement:edit') && <Button href={`${path}/edit`}>{t('people.edit')}</Button>}
      <AnnouncementActions row={row} user={user} />
    </>
  );
  return (
    <Page title={row.title} description={<Byline announcement={row} />} actions={actions}>
      {isDraft && <Note>{row.everyone ? t('announcements.toEveryone') : t('announcements.toSome', audience)}</Note>}
      <Panel>
        <RichText html={row.content} />
      </Panel>
      {page.totalRows > 0 && (
        <div id="readers">
          <DataList
            {...{ path, query, page }}
            name="readers"
            label={t('announcements.readBy', { readers: row.readers, recipients: row.recipients })}
            columns={readerColumns(t)}
            empty={null}
          />
        </div>
      )}
    </Page>
  );
});
