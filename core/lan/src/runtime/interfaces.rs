//! This device's own addresses.

use super::config::LanOptions;
use crate::NetworkInterface;
use crate::limits::MAX_DEVICE_ADDRESSES;
use if_addrs::{IfAddr, Interface};
use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV6};

/// How the names of container, virtual machine and VPN adapters, and of mobile data, begin.
const UNLIKELY_NAMES: [&str; 16] = [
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
    "ccmni",
    "seth_",
    "awdl",
    "llw",
];

fn is_unlikely(interface: &Interface) -> bool {
    let name = interface.name.to_lowercase();
    UNLIKELY_NAMES.iter().any(|start| name.starts_with(start))
}

/// The interfaces that others may reach this device by, the likeliest to be the Wi-Fi first.
pub(super) fn list(options: LanOptions) -> Vec<NetworkInterface> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let with_ipv4 = interfaces.iter().filter(|it| it.ip().is_ipv4()).map(|it| it.name.clone());
    let with_ipv4 = BTreeSet::from_iter(with_ipv4);
    // IPv6 only where there is nothing else, since its addresses are hard to type, and often change.
    let needs_ipv6 = |it: &Interface| {
        options.bind.is_none_or(|ip| ip.is_ipv6())
            && !with_ipv4.contains(&it.name)
            && !is_unlikely(it)
    };
    interfaces.retain(|it| match options.bound_ip() {
        Some(bound) => it.ip() == bound,
        None => (it.ip().is_ipv4() || needs_ipv6(it)) && !it.is_loopback() && it.is_oper_up(),
    });
    interfaces.sort_by_key(|it| {
        let is_private = matches!(it.ip(), IpAddr::V4(ip) if ip.is_private());
        (is_unlikely(it), it.is_link_local(), !is_private, it.ip())
    });
    let describe = |interface: Interface| NetworkInterface {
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

/// A link-local address is valid on one link and does not say which, so each is a way to try.
pub(super) fn ways_to(address: SocketAddr) -> Vec<SocketAddr> {
    match address {
        SocketAddr::V6(to) if to.ip().is_unicast_link_local() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let links = interfaces.filter(|it| it.ip().is_ipv6() && it.is_link_local());
            let scoped = |index| SocketAddrV6::new(*to.ip(), to.port(), 0, index).into();
            BTreeSet::from_iter(links.filter_map(|it| it.index)).into_iter().map(scoped).collect()
        }
        _ => vec![address],
    }
}

/// An IPv6 address is often reachable from the whole internet, where no router hides it.
pub(super) fn is_neighbour(remote: IpAddr) -> bool {
    let IpAddr::V6(remote) = remote else { return true };
    let shares_prefix = |it: &Interface| match &it.addr {
        // An address given out by DHCPv6 has a prefix of 128 bits, but its link has one of 64.
        IfAddr::V6(own) => {
            let shared = (own.ip.to_bits() ^ remote.to_bits()).leading_zeros();
            !is_unlikely(it) && shared >= u32::from(own.prefixlen.min(64))
        }
        IfAddr::V4(_) => false,
    };
    remote.is_loopback()
        || remote.is_unicast_link_local()
        || if_addrs::get_if_addrs().unwrap_or_default().iter().any(shares_prefix)
}
