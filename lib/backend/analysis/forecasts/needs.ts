const anyOf = (words: string): RegExp => new RegExp(words.trim().split(/\s+/).join('|'));

/** Used up, or paid for by the year. */
const STANDING = anyOf(`
  运维 维保 维护 保养 养护 代维 租赁 租用 专线 链路 宽带 短信 云资源 测评 授权 订阅 续费 运营(?!分?公司|商|中心) 托管
  保安 保洁 安保 后勤 劳务 派遣 保险 食堂 食材 副食 配餐 营养餐 加油 燃料 取暖 供暖 [原用燃]煤 融雪
  疫苗 试剂 耗材 饮片 药剂 肥 苗 种子 印刷 体检 培训 培育 检测 抽检 监测 防控 审计 慰问 物业`);

/** Built, fitted or drawn up once. A second one a year later is a new phase or a failed call, and no habit. */
const ONE_OFF = anyOf(`
  工程 施工 建设 改造 新建 扩建 硬化 基础设施 设计 监理 勘 规划 编制 全过程 [一二三四五六七八九十\\d]期 设备 仪$ 机$ 车$ 系统$`);

/** Upkeep of a thing is bought again and again, whatever the thing is. */
const UPKEEP = /(?:运维|维保|维护|保养|租赁|租用|运营|托管|测评)费?$/;

export const isOneOff = (subject: string): boolean => ONE_OFF.test(subject) && !UPKEEP.test(subject);

export const isStandingNeed = (subject: string): boolean => STANDING.test(subject) && !isOneOff(subject);

/** Buyers commonly let these for three years, or renew them twice without a call. */
export const runsForYears = (subject: string): boolean => /物业|[二两三四五2-5]年/.test(subject);
