//! This device's own addresses.

use super::config::LanOptions;
use crate::NetworkInterface;
use crate::limits::MAX_DEVICE_ADDRESSES;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of container, virtual machine and VPN adapters, and of mobile data, begin.
const UNLIKELY_NAMES: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "rmnet",
];

/// The interfaces that others may reach this device by, the likeliest to be the Wi-Fi first.
pub(super) fn list(options: LanOptions) -> Vec<NetworkInterface> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| match options.bound_ip() {
        Some(bound) => interface.ip() == bound,
        None => interface.ip().is_ipv4() && !interface.is_loopback() && interface.is_oper_up(),
    });
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        let is_private = matches!(interface.ip(), IpAddr::V4(ip) if ip.is_private());
        (UNLIKELY_NAMES.iter().any(|start| name.starts_with(start)), !is_private, interface.ip())
    });
    let describe = |interface: if_addrs::Interface| NetworkInterface {
        address: interface.ip(),
        name: interface.name,
        mdns_error: None,
    };
    interfaces.into_iter().map(describe).collect()
}

/// Never empty: with no network a device can still be reached from itself.
pub(super) fn addresses(options: LanOptions, port: u16) -> Vec<SocketAddr> {
    let mut ips = Vec::from_iter(list(options).iter().map(|interface| interface.address));
    if ips.is_empty() {
        ips.push(options.bound_ip().unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    ips.into_iter().take(MAX_DEVICE_ADDRESSES).map(|ip| SocketAddr::new(ip, port)).collect()
}
