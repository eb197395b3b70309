import type { WordRule } from './words';

// prettier-ignore
export const BUILT_IN_LINES = [
  'lines', 'cloud', 'security', 'video', 'software', 'integration', 'operations', 'hardware', 'iot', 'ai',
] as const;

export type BuiltInLine = (typeof BUILT_IN_LINES)[number];

export interface ProductLineRule extends WordRule {
  code: string;
  /** Which of the model's lines it began as. An administrator's own line is none. */
  builtIn?: BuiltInLine;
}

const list = (words: string): string[] => words.split(/\s+/).filter(Boolean);
const line = (code: BuiltInLine, words: string, excludes = ''): ProductLineRule => ({
  code,
  builtIn: code,
  words: list(words),
  excludes: list(excludes),
});

/**
 * What a new workbench starts with. Their names are in the `productLines` messages. Whatever a store's line has
 * beyond or short of these words is its administrator's doing, so they never change: new terms go to the model.
 */
export const DEFAULT_PRODUCT_LINES: ProductLineRule[] = [
  line(
    'lines',
    `专线 宽带 带宽 光纤 光缆 链路 专网 城域网 广域网 局域网 校园网 教育网 政务外网 政务内网 互联网接入 互联网出口 网络租赁 网络租用
    线路租 电路租 数字电路 通信线路 通讯线路 网络线路 传输线路 网络服务 通信网络 网络接入 网络建设 网络改造 网络升级 无线网 通信服务 通讯服务
    电信服务 短信 语音服务 流量服务 呼叫中心 警务通 卫星通信
    网络 通信 短波 天线 集群通信 SD-WAN VPN MSTP OTN WIFI WLAN IPv6`,
    `供电专线 电力专线 用电专线 千伏专线 kV专线 铁路专线 公交专线 旅游专线 客运专线 物流专线 供水专线 燃气专线 光纤激光 光纤光谱 激光光纤
    网络宣传 网络推广 网络直播 网络招聘 神经网络 物流网络 网络货运 天线公路 交通信号 交通信息`,
  ),
  line(
    'cloud',
    `政务云 云平台 云服务 云计算 云资源 云主机 云存储 云桌面 桌面云 云电脑 私有云 公有云 混合云 专有云 医疗云 教育云 警务云 影像云 上云
    虚拟化 超融合 IDC CDN 数据中心 机房 机柜租 容灾 灾备 备份`,
    '电梯机房 直燃机房 核磁机房 罐笼机房 空调机房 制冷机房 发电机房 风机房 有机房 无机房 农机房',
  ),
  line(
    'security',
    `等保 等级保护 等保测评 分级保护 网络安全 信息安全 数据安全 防火墙 密码应用 商用密码 密评 态势感知 堡垒机 入侵检测 入侵防御 漏洞扫描
    渗透测试 杀毒 防病毒 日志审计 上网行为 网闸 安全运营 安全运维 攻防演练 数据合规 反爬虫 网络靶场 电子取证 WAF`,
    '等保障 等保险 等保洁 等保安 等保养 等保护 等保健 等保温 等保密',
  ),
  line(
    'video',
    `监控 视频监控 视频会议 视频会商 视频系统 视频指挥 视频传输 远程提审 会议系统 雪亮工程 天网工程 平安城市 安防 技防 摄像头 摄像机 电子警察 卡口 门禁 人脸识别
    电子围栏 安全防范系统 LED显示 电子显示屏 大屏 录播 音视频 巡课 电子巡查 道闸 执法记录仪`,
    '公安防 治安防 平安防 安防护 质量监控 胎心监控',
  ),
  line(
    'software',
    `软件 平台 信息系统 管理系统 业务系统 应用系统 服务系统 办公系统 指挥系统 决策系统 查询系统 检索系统 销售系统 档案系统 审计系统 报告系统 支撑系统
    系统升级 系统开发 系统建设 系统扩容 系统软件 管理平台 服务平台 信息平台 软件开发 委托开发 数据库 大数据 数据治理 数据服务 数据资源 数据共享 数据采集
    网站 小程序 公众号 接口 电子病历 电子政务 一网通办 一网统管 移动办公 便民热线 操作系统 中间件 正版化 功能模块 模块开发
    数据 区块链 虚拟仿真 仿真实训 仿真实验 模拟系统 评估系统 考试系统 教学系统 培训系统 预警系统 调度系统 排班系统 收费系统 结算系统 预约系统 监管系统
    信用系统 财务系统 考勤系统 信息采集 电子档案 在线课程 数字资源 电子资源 数字图书 知识库 接处警 定制开发 APP HIS PACS LIS ERP OA GIS`,
    `空调系统升级 消防系统升级 供水系统升级 排水系统升级 配电系统升级 照明系统升级 控制系统升级 供水系统建设 排水系统建设 灌溉系统建设 消防系统建设 雷达系统建设
    实验平台 试验平台 实训平台 教学平台 科研平台 研究平台 创新平台 创业平台 测试平台 检测平台 运动平台 动力平台 实验室平台 仪器共享平台
    登高平台 作业平台 升降平台 卸料平台 观景平台 平台消防车 平台公司 软件园 软件学院 电网站 管网站`,
  ),
  line(
    'integration',
    `信息化 信息技术 无人值守 信息集成 广播系统 系统集成 集成服务 智慧 数字化 数智化 智能化 弱电 综合布线 一卡通 指挥中心 指挥调度 多媒体 融媒体 信创 互联网+ 数字政府 数字乡村 数字校园 数字法庭 科技法庭 ICT DICT`,
    '和信息化局 和信息化厅 和信息化部 和信息化委 数字化X 数字化医用 数字化摄影 数字化彩 数字化乳腺 数字化血管 数字化胃肠 智慧树',
  ),
  line(
    'operations',
    `运维 系统运行维护 平台维护 系统维护 系统维保 系统运维 平台运维 网络运维 IT运维 信息化运维 网络维护 软件维护 机房维保 机房维护 网站维护 代维 驻场服务 IT服务 信息技术服务 网络优化`,
    '消防系统 除臭 天然气 质谱 污水 垃圾 电梯 空调 路灯 绿化 泵站 光伏 配电 水质 公厕 锅炉 供水 物业 管网',
  ),
  line(
    'hardware',
    `服务器 计算机 电脑 笔记本 台式机 工作站 交换机 路由器 网络设备 存储设备 存储扩容 存储系统 磁盘阵列 信息设备 磁带 光盘库 触控一体机 教学一体机 电子白板 负载均衡 打印机 终端 通信设备 通讯设备 传输设备 对讲机 UPS 硬件`,
    '计算机断层 计算机体层 电脑验光 电脑中频 麻醉工作站 分析工作站 厌氧工作站 移液工作站 林业工作站 社会工作站 博士后工作站 院士工作站 处理终端 污水终端 热交换机',
  ),
  line(
    'iot',
    '5G 物联网 物联感知 NB-IoT RFID 车联网 工业互联网 室分 基站 北斗 边缘计算',
    '北斗镇 北斗村 北斗乡 科室分 教室分 验室分 公室分',
  ),
  line(
    'ai',
    '算力 人工智能 大模型 智算 超算 高性能计算 计算节点 智能体 机器学习 深度学习 语音识别 图像识别 数字人 GPU AI AIGC DeepSeek',
    '智能体检 智能体育 智能体测 超算法 数字人民币 大模型号',
  ),
];
