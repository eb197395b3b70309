import { HoldingPanel } from '@/components/holdings/holding-panel';
import { ExportButton } from '@/components/ui/export-button';
import { FactList } from '@/components/ui/fact-list';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { FIRM_SIZES, HOLDING_KINDS, STANDINGS } from '@/lib/domain/holdings';
import { toQuery } from '@/lib/domain/route';
import { single } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/holdings', async ({ query, user, title, t }) => {
  const { size, standing, rows, ourIds } = await call('GET /workbenches/holding/list');
  const mayEdit = may(user, 'holding:edit');
  const [added, updated] = [Number(single(query.added)), Number(single(query.updated))];
  const unset = { value: '', label: t('holdings.unset') };
  const actions = (
    <>
      <ExportButton route="GET /workbenches/holding/export">{t('holdings.export')}</ExportButton>
      <Form
        route="POST /workbenches/holding/import"
        dialog={{ opener: t('holdings.import'), title: t('holdings.import') }}
        button={{ variant: 'contained' }}
        fields={[{ name: 'file', kind: 'file', label: t('holdings.file'), hint: t('holdings.importHint') }]}
        submit={t('users.import.submit')}
        next="/holdings?added={added}&updated={updated}"
      />
    </>
  );
  const describing = (
    <Form
      route="POST /workbenches/holding/describe"
      fields={[
        {
          ...{ name: 'size', kind: 'select', label: t('holdings.size'), value: size },
          options: [unset, ...FIRM_SIZES.map((value) => ({ value, label: t(`holdings.sizes.${value}`) }))],
        },
        {
          ...{ name: 'standing', kind: 'select', label: t('holdings.standing'), value: standing },
          options: [unset, ...STANDINGS.map((value) => ({ value, label: t(`holdings.standings.${value}`) }))],
        },
      ]}
      dialog={{ opener: t('people.edit'), title: t('holdings.firm') }}
      button={{ size: 'small' }}
      submit={t('words.save')}
    />
  );
  const wins = `/tenderDetail${toQuery({ winnerId: ourIds.join(), branches: true, keyCode: -1 })}`;
  return (
    <Page title={title} description={t('holdings.description')} actions={mayEdit && actions}>
      {added + updated > 0 && <Note severity="success">{t('holdings.imported', { added, updated })}</Note>}
      <Panel title={t('holdings.firm')} actions={mayEdit && describing}>
        <FactList
          lines={[
            { label: t('holdings.size'), value: size ? t(`holdings.sizes.${size}`) : unset.label },
            { label: t('holdings.standing'), value: standing ? t(`holdings.standings.${standing}`) : unset.label },
          ]}
        />
      </Panel>
      {HOLDING_KINDS.map((kind) => (
        <HoldingPanel
          key={kind}
          {...{ kind, mayEdit }}
          page={Number(single(query[kind]))}
          rows={rows.filter((row) => row.kind === kind)}
        >
          {kind === 'contract' && (
            <p>{ourIds.length > 0 ? <Link href={wins}>{t('holdings.wins')}</Link> : t('holdings.noUs')}</p>
          )}
        </HoldingPanel>
      ))}
    </Page>
  );
});
