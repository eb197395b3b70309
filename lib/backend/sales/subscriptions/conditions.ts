import { isMessageKey, type Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { regionName } from '@/lib/domain/regions';
import { linesIn } from '@/lib/domain/market';

type Condition = { label?: string; value: string };

/** A filter in words, what tells most first. */
export async function conditionsInWords(db: Db, filter: NoticeFilter, t: Translate): Promise<Condition[]> {
  const { scope, companyId, sourceId, minAmount, maxAmount } = filter;
  const keyCodes = linesIn(filter);
  const [lines, company] = await Promise.all([
    db.selectFrom('productLines').select(['keyCode', 'name']).execute(),
    companyId ? db.selectFrom('companies').select('name').where('id', '=', companyId).executeTakeFirst() : null,
  ]);
  const nameOf = (row: { name: string } | null | undefined): string | undefined =>
    row === undefined ? t('subscriptions.gone') : row?.name;
  const labelled = [
    [t('search.keyword'), filter.keyword],
    [t('search.anyWords'), filter.anyWords],
    [t('search.productLine'), keyCodes.map((code) => nameOf(lines.find(({ keyCode }) => keyCode === code))).join('、')],
    [t('subscriptions.company'), nameOf(company)],
    [t('search.region'), filter.region?.map(regionName).join('、')],
    [t('search.industry'), filter.industry?.map((code) => t(`industries.${code}`)).join('、')],
    [t('search.type'), filter.type?.map((code) => t(`noticeTypes.${code}`)).join('、')],
    [undefined, sourceId && t('subscriptions.oneSource')],
    [undefined, filter.buyerOperatorId && t('subscriptions.oneOperator')],
    [undefined, filter.customerId && t('customers.oneCustomer')],
    [undefined, (filter.watched ?? filter.watchGroup ?? filter.watchId) && t('watches.title')],
    [t('search.scope'), scope && scope !== 'all' ? t(`search.scopes.${scope}`) : undefined],
    [t('search.excludeWords'), filter.excludeWords],
    [t('search.minAmount'), minAmount?.toString()],
    [t('search.maxAmount'), maxAmount?.toString()],
  ];
  const switches = Object.entries(filter).flatMap(([name, value]) => {
    const key = `search.switches.${name}`;
    return value === true && isMessageKey(key) ? { value: t(key) } : [];
  });
  const all = [...labelled.flatMap(([label, value]) => (value ? { label, value } : [])), ...switches];
  return all.length > 0 ? all : [{ value: t('search.allLines') }];
}

export function phrased({ label, value }: Condition, t: Translate): string {
  return label ? t('subscriptions.condition', { label, value }) : value;
}
