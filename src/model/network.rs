//! Address ranges, ports and protocols as firewalls write them.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use ipnet::{IpNet, Ipv4Subnets, Ipv6Subnets};

/// The networks that make up an address, a CIDR range or `start-end`.
pub fn parse_range(text: &str) -> Option<Vec<IpNet>> {
    let address = |text: &str| text.trim().parse::<IpAddr>().ok();
    if let Some((start, end)) = text.split_once('-') {
        return match (address(start)?, address(end)?) {
            (IpAddr::V4(start), IpAddr::V4(end)) if start <= end => {
                Some(Ipv4Subnets::new(start, end, 0).map(IpNet::V4).collect())
            }
            (IpAddr::V6(start), IpAddr::V6(end)) if start <= end => {
                Some(Ipv6Subnets::new(start, end, 0).map(IpNet::V6).collect())
            }
            _ => None,
        };
    }
    let network = match text.split_once('/') {
        Some((start, prefix)) => IpNet::new(address(start)?, prefix.trim().parse().ok()?).ok()?,
        None => IpNet::from(address(text)?),
    };
    Some(vec![network.trunc()])
}

/// Whether every address of `inner` is in `outer`.
pub fn contains(outer: &[IpNet], inner: &[IpNet]) -> bool {
    let outer = IpNet::aggregate(&outer.to_vec());
    inner.iter().all(|network| outer.iter().any(|around| around.contains(network)))
}

/// The shortest prefixes that can still be one organisation's network.
#[derive(Clone, Copy)]
pub struct PrefixLimits {
    pub v4: u8,
    pub v6: u8,
}

/// Multicast, reserved, unique local and link-local addresses. The other private blocks are too small to matter here.
const NOT_PUBLIC: [&str; 4] = ["224.0.0.0/3", "fc00::/7", "fe80::/10", "ff00::/8"];

impl PrefixLimits {
    /// Whether the networks together hold a public one that is wider than the limit.
    pub fn are_exceeded_by(self, networks: &[IpNet]) -> bool {
        let is_wide = |network: &IpNet| match network {
            IpNet::V4(network) => network.prefix_len() < self.v4,
            IpNet::V6(network) => network.prefix_len() < self.v6,
        };
        let is_public = |network: &IpNet| {
            !NOT_PUBLIC.iter().filter_map(|block| block.parse::<IpNet>().ok()).any(|block| block.contains(network))
        };
        IpNet::aggregate(&networks.to_vec()).iter().any(|network| is_wide(network) && is_public(network))
    }
}

/// A port, `from-to`, or `*` for all.
pub fn parse_ports(text: &str) -> Option<RangeInclusive<u16>> {
    if text.trim() == "*" {
        return Some(0..=u16::MAX);
    }
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    Some(from.trim().parse().ok()?..=to.trim().parse().ok()?)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    All,
    /// The protocol number, as IANA assigns it.
    Number(u8),
}

impl Protocol {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.trim().to_ascii_lowercase().as_str() {
            "all" | "any" | "*" | "-1" => Self::All,
            "icmp" => Self::Number(1),
            "tcp" => Self::Number(6),
            "udp" => Self::Number(17),
            "esp" => Self::Number(50),
            "ah" => Self::Number(51),
            "icmpv6" | "ipv6-icmp" => Self::Number(58),
            "sctp" => Self::Number(132),
            number => Self::Number(number.parse().ok()?),
        })
    }
}
