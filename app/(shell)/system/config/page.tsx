import { GroupForm } from '@/components/config/group-form';
import { SecondFactorRoles } from '@/components/config/second-factor-roles';
import { SignOnNotes } from '@/components/config/sign-on-notes';
import { definePage } from '@/components/ui/page/define-page';
import { Narrow } from '@/components/ui/narrow';
import { Page } from '@/components/ui/page/page';
import { TabStrip } from '@/components/ui/tab-strip';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/system/config', async ({ user, title, t }) => {
  const [groups, setUps, factor] = await Promise.all([
    call('GET /sysConfig/list'),
    call('GET /sysSignOn/list'),
    call('GET /sysSecondFactor/detail'),
  ]);
  const editable = may(user, 'config:edit');
  const contents = (
    <TabStrip aria-label={title}>
      {[...groups, { name: 'secondFactor', title: t('secondFactor.title') }].map(({ name, title }) => (
        <a key={name} href={`#${name}`}>
          {title}
        </a>
      ))}
    </TabStrip>
  );
  return (
    <Page title={title} description={t('config.description')} extra={contents}>
      <Narrow>
        {groups.map((group) => (
          <GroupForm key={group.name} group={group} editable={editable}>
            {setUps.map(
              (setUp) => setUp.group === group.name && <SignOnNotes key={setUp.provider} {...{ setUp, editable }} />,
            )}
          </GroupForm>
        ))}
        <SecondFactorRoles {...factor} editable={editable} />
      </Narrow>
    </Page>
  );
});
