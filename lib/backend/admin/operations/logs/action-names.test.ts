import { translatorFor } from '@/lib/backend/platform/core/wording';
import { contract } from '@/lib/contract';
import type { Call } from '@/lib/contract/call';
import { actionName } from './action-names';

test.each([
  ['POST /subscriptions/delete', '订阅方案 · 删除'],
  ['POST /workbenches/sample/remove', '示例数据 · 清除'],
  ['POST /collect/runs/{id}/stop', '采集任务 · 停止'],
  ['DELETE /account/wechat', '微信绑定 · 删除'],
  ['POST /sysUser/add', '用户管理 · 新增'],
])('%s is logged as %s', (route, name) => {
  expect(actionName(route, translatorFor('zh-CN'))).toBe(name);
});

test.each(['zh-CN', 'en'] as const)('no two logged calls read the same in %s', (locale) => {
  const logged = Object.entries<Call>(contract).filter(([, call]) => call.logged);
  const names = logged.map(([route]) => actionName(route, translatorFor(locale)));
  const alike = logged.filter((_, at) => names.indexOf(names[at]!) !== names.lastIndexOf(names[at]!));
  expect(alike.map(([route]) => route)).toEqual([]);
});
