import { deletePolicy } from '@/lib/backend/sales/policies/edit';
import { searchable } from '@/lib/backend/sales/policies/search-text';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Industry } from '@/lib/domain/industries';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { MARK } from './mark';

const DISCLAIMER = '本文件为虚构的示例数据。';

const POLICIES: { title: string; issuer: string; industries: Industry[]; daysAgo: number; points: string[] }[] = [
  {
    title: '【示例】政务云整合三年行动方案',
    issuer: '示例市数据局',
    industries: ['government'],
    daysAgo: 20,
    points: ['各部门自建机房三年内全部迁入政务云。', '新建信息系统上线前应通过等级保护测评和密码应用评估。'],
  },
  {
    title: '【示例】关于加快中小学校园网络升级的通知',
    issuer: '示例市教育局',
    industries: ['education'],
    daysAgo: 75,
    points: ['城区学校出口带宽不低于千兆，教学区实现无线覆盖。', '教育专线由各区县统一采购，服务期不超过三年。'],
  },
  {
    title: '【示例】县域医共体信息化建设指引',
    issuer: '示例市卫生健康委员会',
    industries: ['health'],
    daysAgo: 190,
    points: ['牵头医院建设统一的影像、检验和心电平台。', '乡镇卫生院通过专线接入，重要数据异地备份。'],
  },
];

export async function addSamplePolicies(tx: Db, now: Instant): Promise<void> {
  const rows = POLICIES.map(({ title, issuer, industries, daysAgo, points }, at) => ({
    ...{ id: `${MARK}${at}`, title, issuer, version: 1, updatedAt: now },
    publishedOn: formatDay(now - daysAgo * DAY),
    industries: toJson(industries),
    content: [...points, DISCLAIMER].map((text) => `<p>${text}</p>`).join(''),
    searchText: searchable([title, issuer, ...points, DISCLAIMER].join('|')),
  }));
  await tx
    .insertInto('policies')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** One that staff have edited, or attached a file to, stays. */
export async function removeSamplePolicies(tx: Db): Promise<void> {
  const policies = await tx
    .selectFrom('policies')
    .select('id')
    .where('id', 'like', `${MARK}%`)
    .where('version', '=', 1)
    .where('id', 'not in', tx.selectFrom('policyFiles').select('policyId'))
    .execute();
  for (const { id } of policies) await deletePolicy(tx, id);
}
