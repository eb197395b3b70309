import { SettingsFrame } from '@/components/account/settings-frame';
import { Form } from '@/components/ui/form/form';
import { narrowestRegions, regionOptions } from '@/components/ui/form/region-options';
import { definePage } from '@/components/ui/page/define-page';
import { Panel } from '@/components/ui/panel';
import { call, send } from '@/lib/web/api';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { may } from '@/lib/web/pages';

export default definePage('/account/settings/fit', async ({ title, user, t }) => {
  const [{ keyCodes, regions, largeFirm, inheritedFrom, ...exclusions }, lines, record] = await Promise.all([
    call('GET /workbenches/search/fit'),
    call('GET /workbenches/straw/subject/subject/product'),
    send('GET /workbenches/holding/list'),
  ]);
  const chosen = narrowestRegions(regions);
  const button = { size: 'small', variant: 'text' } as const;
  const actions = (
    <>
      {may(user, 'pursuitApproval:edit') && (
        <Form
          route="POST /workbenches/search/fit/share"
          dialog={{ opener: t('fit.share'), title: t('fit.share'), text: t('fit.shareText') }}
          button={button}
          submit={t('fit.share')}
          done={t('fit.shared')}
        />
      )}
      {!inheritedFrom && (
        <Form
          route="DELETE /workbenches/search/fit"
          dialog={{ opener: t('fit.reset'), title: t('fit.reset'), text: t('fit.resetText') }}
          button={button}
          submit={t('fit.reset')}
          done={t('fit.resetDone')}
        />
      )}
    </>
  );
  return (
    <SettingsFrame current="fit">
      <Panel title={title} actions={actions}>
        <p>{t('fit.explained')}</p>
        {record.success && (
          <p>
            <Link href="/holdings">{t('fit.record')}</Link>
          </p>
        )}
        {inheritedFrom && <Note>{t('fit.inherited', { name: inheritedFrom })}</Note>}
        <Form
          key={JSON.stringify([chosen, keyCodes, exclusions])}
          values={record.data?.size ? { largeFirm } : {}}
          route="POST /workbenches/search/fit"
          fields={[
            {
              ...{ name: 'keyCodes', kind: 'checkboxes', label: t('fit.lines'), hint: t('fit.linesHint') },
              value: keyCodes,
              options: lines.map(({ keyCode, name }) => ({ value: keyCode, label: name })),
            },
            {
              ...{ name: 'regions', kind: 'multi', label: t('fit.regions'), hint: t('fit.regionsHint') },
              value: chosen,
              options: await regionOptions(chosen),
            },
            {
              name: 'minAmount',
              kind: 'number',
              label: t('fit.minAmount'),
              hint: t('fit.minAmountHint'),
              value: exclusions.minAmount,
            },
            ...(['excludeWords', 'excludeBuyers'] as const).map((name) => ({
              name,
              label: t(`fit.${name}`),
              hint: t(`fit.${name}Hint`),
              value: exclusions[name].join(' '),
            })),
            { name: 'hideOperators', kind: 'checkbox', label: t('fit.hideOperators'), value: exclusions.hideOperators },
            ...(record.data?.size
              ? []
              : [{ name: 'largeFirm', kind: 'checkbox' as const, label: t('fit.largeFirm'), value: largeFirm }]),
          ]}
          submit={t('words.save')}
          done={t('fit.saved')}
        />
      </Panel>
    </SettingsFrame>
  );
});
