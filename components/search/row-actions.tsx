import { Form, type FormProps } from '@/components/ui/form/form';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { Route } from '@/lib/contract';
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

/** `data-key` names the key that `RowKeys` gives to the control inside it. */
export function rowActions(t: Translate, { showsHidden, from, held }: RowActionsOptions): Column<NoticeListRow> {
  const [handOn, hide] = [t('pursuits.hand.title'), t(showsHidden ? 'fit.unhide' : 'fit.hide')];
  const quiet = (title: string): FormProps<Route>['button'] => ({
    variant: 'text',
    color: 'inherit',
    title,
    'aria-label': title,
  });
  return {
    ...{ key: 'actions', header: t('people.actions'), width: 104, card: 'actions' },
    cell: ({ id, folded }) => (
      <div className={styles.actions}>
        {from && !held.includes(id) && (
          <div data-key="f">
            <Form
              route="POST /workbenches/pursuit/follow"
              values={{ ids: id }}
              submit={<Icon name="Star" />}
              done={t('pursuits.followed')}
              button={quiet(t('pursuits.row.follow'))}
            />
          </div>
        )}
        {from && (
          <div data-key="h">
            <Link href={handOnAddress([id], from)} title={handOn} aria-label={handOn}>
              <Icon name="Send" />
            </Link>
          </div>
        )}
        <div data-key="x">
          <Form
            route="POST /workbenches/search/hide"
            values={{ ids: id, hidden: !showsHidden, wholeProject: folded > 0 }}
            submit={<Icon name={showsHidden ? 'Eye' : 'EyeInvisible'} />}
            done={t(showsHidden ? 'fit.unhidden' : 'fit.hidden')}
            button={quiet(hide)}
          />
        </div>
      </div>
    ),
  };
}
