/** Something that is bought. */
export interface Subject {
  name: string;
  /** The lowest and highest budget, in 万元. */
  wan: [number, number];
  need: string;
  /** The lots' names, when it is divided. */
  parts: string[];
  /** A service that is bought again each year. */
  yearly?: true;
  /** Mostly won by an operator. */
  network?: true;
  /** Ends of the names of those who buy it. Anyone does, when it is left out. */
  buyers?: RegExp;
  goods?: { brand: string; model: string };
}

// prettier-ignore
export const SUBJECTS: Subject[] = [
  { name: '信息系统等保测评服务', wan: [12, 90], yearly: true, parts: ['等保测评', '安全整改加固'], need: '对核心业务系统开展网络安全等级保护三级测评，出具测评报告并协助整改' },
  { name: '商用密码应用安全性评估', wan: [15, 80], parts: ['密评服务', '密码应用改造'], need: '对重要信息系统开展密评，编制密码应用方案，等保与密评结果互认' },
  { name: '网络安全态势感知平台建设', wan: [80, 460], parts: ['态势感知平台', '边界防火墙'], need: '部署态势感知、防火墙和日志审计设备，满足等保2.0三级要求', goods: { brand: '盾岚', model: 'DL-SA6000' } },
  { name: '互联网专线租赁服务', wan: [8, 120], yearly: true, network: true, parts: ['主用专线', '备用专线'], need: '租用千兆互联网专线及固定IP地址，双路由接入，故障2小时内修复' },
  { name: '电子政务外网链路租用', wan: [60, 680], yearly: true, network: true, buyers: /中心|委员会/, parts: ['骨干链路', '乡镇接入链路', '村级接入链路'], need: '租用OTN专线连接各委办局和镇街，支持IPv6，提供7×24小时运维服务' },
  { name: '政务云资源租赁服务', wan: [180, 2600], yearly: true, network: true, buyers: /中心|委员会|局/, parts: ['政务云计算资源', '异地灾备资源'], need: '按需提供政务云主机、云存储和云安全资源，云平台须通过等保三级测评' },
  { name: '数据中心机房改造', wan: [90, 760], parts: ['机房基础环境', 'UPS及动环监控'], need: '改造模块化机房，含机柜、UPS、精密空调和综合布线', goods: { brand: '恒柜', model: 'HG-MDC42' } },
  { name: '5G专网及物联网应用建设', wan: [120, 1500], network: true, buyers: /公司|医院|委员会/, parts: ['5G专网', '物联网平台'], need: '建设5G专网和边缘计算节点，接入物联网感知终端，端到端时延不高于20毫秒' },
  { name: '雪亮工程视频监控补点建设', wan: [260, 3200], network: true, buyers: /公安|委员会/, parts: ['前端感知设备', '传输链路', '视频存储扩容'], need: '新建高清摄像机和卡口，经视频专线接入共享平台，录像保存不少于90天', goods: { brand: '瞻远', model: 'ZY-IPC840' } },
  { name: '视频会议系统升级', wan: [25, 220], parts: ['会议终端', '会场显示系统'], need: '更换高清视频会议终端和多点控制单元，与上级会议系统互联互通', goods: { brand: '瞻远', model: 'ZY-VC300' } },
  { name: '信息化运维服务', wan: [30, 360], yearly: true, parts: ['网络及机房运维', '应用系统运维'], need: '提供驻场运维服务，范围包括网络、服务器、数据库和桌面终端' },
  { name: '一网通办平台升级', wan: [150, 1200], buyers: /中心|委员会/, parts: ['平台软件开发', '第三方软件测评'], need: '升级事项管理、电子证照和移动端小程序，系统部署于政务云' },
  { name: '智慧校园平台建设', wan: [100, 980], buyers: /学院|教育局/, parts: ['数据中台', '校园网改造', '一卡通系统'], need: '建设统一身份认证、数据中台和网上办事大厅，校园无线网全覆盖' },
  { name: '电子病历系统升级改造', wan: [160, 1100], buyers: /医院/, parts: ['电子病历系统', '集成平台'], need: '按电子病历五级标准改造HIS、LIS和PACS接口，支持5G远程会诊' },
  { name: '服务器及存储设备采购', wan: [40, 520], parts: ['信创服务器', '分布式存储'], need: '采购信创服务器、存储设备和交换机，含三年原厂维保', goods: { brand: '磐算', model: 'PS-R2280' } },
  { name: '办公电脑及打印机采购', wan: [10, 140], parts: ['台式计算机', '打印机'], need: '采购台式计算机和打印机，预装正版操作系统', goods: { brand: '磐算', model: 'PS-D520' } },
  { name: '智算中心算力服务', wan: [400, 4800], network: true, buyers: /中心|学院|公司/, parts: ['GPU算力服务', '大模型应用平台'], need: '提供GPU算力和大模型推理服务，含人工智能应用开发支撑' },
  { name: '应急指挥调度平台建设', wan: [200, 1600], buyers: /应急|公安|交通/, parts: ['指挥调度软件', '融合通信设备'], need: '建设融合通信和指挥调度平台，接入5G单兵和卫星通信终端' },
  { name: '短信及呼叫中心服务', wan: [9, 95], yearly: true, network: true, parts: ['短信服务', '呼叫中心坐席'], need: '提供三网短信发送和热线坐席语音服务，按实际用量结算' },
  { name: '物业管理服务', wan: [40, 300], yearly: true, parts: ['保洁服务', '秩序维护'], need: '提供办公区保洁、秩序维护和会务服务' },
];

/** What an intention may list beside the purchase that follows from it. */
export const OTHER_NEEDS = ['办公家具购置', '食堂食材配送', '公务用车保险', '档案整理服务', '办公楼屋面维修'];
