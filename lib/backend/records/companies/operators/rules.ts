import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { leadingPlace } from '@/lib/backend/reading/names/places';
import { carrierOffice } from '@/lib/backend/reading/names/carriers';
import { tidyName } from '@/lib/backend/reading/names/tidy';

export type OperatorOf = (companyName: string) => string | null;

/**
 * Tells a company's operator group by the stored words. A word must begin the name, or follow the place that
 * begins it: 联通数字 is in 联通数字科技 and 电信工程 in 湖北电信工程, but neither is in 华联通数字科技.
 */
export async function loadOperatorRules(db: Db): Promise<OperatorOf> {
  const rows = await db.selectFrom('operatorGroups').selectAll().orderBy('position').execute();
  const groups = rows.map(({ id, words, excludes }) => ({
    id,
    words: fromJson(words).map(tidyName),
    excludes: fromJson(excludes).map(tidyName),
  }));
  return (companyName) => {
    const name = tidyName(companyName);
    const office = carrierOffice(name, null);
    const starts = [name, leadingPlace(name, { short: true }).rest, office ? `中国${office.brand}` : ''];
    const group = groups.find(
      ({ words, excludes }) =>
        words.some((word) => starts.some((start) => start.startsWith(word))) &&
        !excludes.some((word) => name.includes(word)),
    );
    return group?.id ?? null;
  };
}
