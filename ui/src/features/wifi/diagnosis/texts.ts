import type { MdnsState } from "../../../generated/api";
import { catalogue, type Wording } from "../../../locales/catalogue";

export const texts = catalogue(
  {
    title: "Can’t see the room?",
    allWell: "Nothing is wrong on this device, as far as it can tell.",
    noNetwork: "This device is on no network. Turn on Wi-Fi.",
    noDiscovery: "This device cannot search by itself. Joining by address still works.",
    blocked: (address: string) =>
      `${address} announces itself but does not answer. Its firewall may be blocking Hopstone.`,
    at: (address: string, problem: string) => `${address}: ${problem}`,
    cures: "What usually helps",
    cureList: [
      [
        "Use the same Wi-Fi",
        "Compare the addresses on both devices: they usually differ only in the last number. Turn off any VPN.",
      ],
      [
        "Type the address",
        "Some routers drop the announcements. Type the address shown in the host’s room; Hopstone remembers that host.",
      ],
      [
        "Let Hopstone through",
        "Allow it in the host’s firewall, for private networks. On phones and Macs, allow it to use the local network.",
      ],
      [
        "Try a hotspot",
        "Guest, hotel and school networks often keep devices apart. A phone’s hotspot works, even without mobile data.",
      ],
    ],
    device: "This device",
    port: "Port",
    notListening: "Opens when you host, or are visible",
    discovery: "Discovery (mDNS)",
    hosts: "Other devices",
    noHosts: "None heard or remembered.",
    connected: "Connected",
    trying: "Trying…",
    announced: "Announced",
    remembered: "Typed or remembered",
  },
  {
    title: "找不到房间？",
    allWell: "本机没有发现问题。",
    noNetwork: "本机没有连接网络，请打开 Wi-Fi。",
    noDiscovery: "本机无法自动搜索，但仍可按地址加入。",
    blocked: (address) => `能收到 ${address} 的广播，却连不上。可能是对方的防火墙拦住了棋聚。`,
    at: (address, problem) => `${address}：${problem}`,
    cures: "常见的解决办法",
    cureList: [
      ["连同一个 Wi-Fi", "对比两台设备的地址，通常只有最后一个数字不同。请关闭 VPN。"],
      ["手动输入地址", "有些路由器会丢弃广播。输入对方房间里显示的地址即可，棋聚会记住这台主机。"],
      ["给棋聚放行", "在主机的防火墙中允许棋聚访问专用网络；在手机和 Mac 上允许它使用本地网络。"],
      ["改用手机热点", "访客、酒店和学校的网络常会隔离设备。用手机热点就行，不开流量也可以。"],
    ],
    device: "本机",
    port: "端口",
    notListening: "创建房间或对附近可见时开启",
    discovery: "自动发现（mDNS）",
    hosts: "其他设备",
    noHosts: "没有发现，也没有记录。",
    connected: "已连接",
    trying: "正在尝试…",
    announced: "自动发现",
    remembered: "手动输入或以前连过",
  },
);

export const mdnsStates = catalogue<Wording<MdnsState>>(
  {
    disabled: "Turned off by --no-mdns",
    idle: "Resting",
    running: ({ browsing, announcing }) =>
      [browsing && "Searching", announcing && "Announcing"].filter(Boolean).join(" · ") || "On",
    failed: ({ reason }) => `Failed: ${reason}`,
  },
  {
    disabled: "已由 --no-mdns 关闭",
    idle: "未启用",
    running: ({ browsing, announcing }) =>
      [browsing && "正在搜索", announcing && "正在广播"].filter(Boolean).join(" · ") || "已开启",
    failed: ({ reason }) => `出错：${reason}`,
  },
);
