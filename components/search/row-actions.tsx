import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { NoticeListRow } from '@/lib/contract/notices';
import { handOnAddress } from '@/lib/domain/pursuits';
import styles from './search.pcss';

interface RowActionsOptions {
  /** Among the hidden notices, the button brings one back. */
  showsHidden: boolean;
  /** Where handing on returns to. Without it, the user may neither follow nor hand on. */
  from: string | undefined;
  /** The notices whose project somebody has. */
  held: string[];
}

const FORMS = { follow: 'follow-row', hide: 'hide-row', hideProject: 'hide-project' };

/** The forms that the rows' buttons send. A form in each row would cost more to render than the rest of it. */
export function RowForms({ showsHidden }: Pick<RowActionsOptions, 'showsHidden'>): ReactNode {
  const t = useTranslations();
  const hide = (id: string, wholeProject: boolean): ReactNode => (
    <Form
      id={id}
      route="POST /workbenches/search/hide"
      values={{ hidden: !showsHidden, wholeProject }}
      done={t(showsHidden ? 'fit.unhidden' : 'fit.hidden')}
    />
  );
  return (
    <>
      <Form id={FORMS.follow} route="POST /workbenches/pursuit/follow" done={t('pursuits.followed')} />
      {hide(FORMS.hide, false)}
      {hide(FORMS.hideProject, true)}
    </>
  );
}

/** Needs `RowForms` on the page. `data-key` names the key that `RowKeys` gives to a control. */
export function rowActions(t: Translate, { showsHidden, from, held }: RowActionsOptions): Column<NoticeListRow> {
  const [follow, handOn] = [t('pursuits.row.follow'), t('pursuits.hand.title')];
  const hide = t(showsHidden ? 'fit.unhide' : 'fit.hide');
  return {
    ...{ key: 'actions', header: t('people.actions'), width: 104, card: 'actions' },
    cell: ({ id, folded }) => (
      <div className={styles.actions}>
        {from && !held.includes(id) && (
          <button form={FORMS.follow} name="ids" value={id} title={follow} aria-label={follow} data-key="f">
            <Icon name="Star" />
          </button>
        )}
        {from && (
          <Link href={handOnAddress([id], from)} title={handOn} aria-label={handOn} data-key="h">
            <Icon name="Send" />
          </Link>
        )}
        <button
          form={folded > 0 ? FORMS.hideProject : FORMS.hide}
          name="ids"
          value={id}
          title={hide}
          aria-label={hide}
          data-key="x"
        >
          <Icon name={showsHidden ? 'Eye' : 'EyeInvisible'} />
        </button>
      </div>
    ),
  };
}
