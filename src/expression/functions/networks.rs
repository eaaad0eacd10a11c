//! The functions on IP addresses and CIDR ranges, such as `ipRangeContains` and `cidrSubnet`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use bylaw_model::network::{contains, parse_range};
use bylaw_model::value::{Resolved, Value};
use ipnet::IpNet;

use crate::call::Call;

#[derive(Clone, Copy)]
struct Range {
    /// The size of an address: 32 or 128.
    bits: u32,
    first: u128,
    last: u128,
}

/// A number with its lowest `count` bits set.
fn ones(count: u32) -> u128 {
    u128::MAX.checked_shr(128 - count).unwrap_or(0)
}

impl Range {
    fn address(text: &str) -> Option<Self> {
        let (bits, address) = match text.trim().parse().ok()? {
            IpAddr::V4(address) => (32, address.to_bits().into()),
            IpAddr::V6(address) => (128, address.to_bits()),
        };
        Some(Self { bits, first: address, last: address })
    }

    fn cidr(text: &str) -> Option<Self> {
        let (address, prefix) = text.split_once('/')?;
        let Self { bits, first, .. } = Self::address(address)?;
        let hosts = ones(bits.checked_sub(prefix.trim().parse().ok()?)?);
        Some(Self { bits, first: first & !hosts, last: first | hosts })
    }

    fn host_bits(self) -> u32 {
        (self.last - self.first).count_ones()
    }

    /// The range of host addresses. IPv4 reserves a network's first and last addresses, unless it has no others.
    fn usable(self) -> Self {
        if self.bits == 32 && self.host_bits() > 1 {
            return Self { first: self.first + 1, last: self.last - 1, ..self };
        }
        self
    }

    fn show(self, address: u128) -> String {
        if self.bits == 32 {
            Ipv4Addr::from_bits(address as u32).to_string()
        } else {
            Ipv6Addr::from_bits(address).to_string()
        }
    }
}

/// Whether the address or range `inner` lies within `outer`. None if either cannot be parsed.
pub fn range_contains(outer: &str, inner: &str) -> Option<bool> {
    Some(contains(&parse_range(outer)?, &parse_range(inner)?))
}

pub fn ip_range_contains(call: &Call) -> Resolved {
    let range =
        |index| parse_range(&call.text(index)?).ok_or_else(|| call.fail("needs an address, a CIDR range or start-end"));
    let (outer, inner) = (range(0)?, range(1)?);
    let is_v4 = |range: &[IpNet]| matches!(range.first(), Some(IpNet::V4(_)));
    if is_v4(&outer) != is_v4(&inner) {
        return Err(call.fail("cannot compare IPv4 with IPv6"));
    }
    Ok(contains(&outer, &inner).into())
}

fn network(call: &Call) -> Resolved<Range> {
    Range::cidr(&call.text(0)?).ok_or_else(|| call.fail("needs a range in CIDR notation"))
}

pub fn parse_cidr(call: &Call) -> Resolved {
    let network = network(call)?;
    let address = |address| Value::from(network.show(address));
    Ok(Value::object([
        ("network", address(network.first)),
        ("netmask", address(!ones(network.host_bits()))),
        ("broadcast", if network.bits == 32 { address(network.last) } else { Value::ABSENT }),
        ("firstUsable", address(network.usable().first)),
        ("lastUsable", address(network.usable().last)),
        ("cidr", i64::from(network.bits - network.host_bits()).into()),
    ]))
}

pub fn cidr_subnet(call: &Call) -> Resolved {
    let (network, prefix) = (network(call)?, call.integer(1)?);
    let host_bits = u32::try_from(prefix).ok().and_then(|prefix| network.bits.checked_sub(prefix));
    let host_bits = host_bits
        .filter(|bits| *bits <= network.host_bits())
        .ok_or_else(|| call.fail("needs a prefix length from that of the network to that of an address"))?;
    let index = u128::try_from(call.integer(2)?).ok().filter(|index| *index <= ones(network.host_bits() - host_bits));
    let index = index.ok_or_else(|| call.fail("needs the index of a subnet that is in the network"))?;
    Ok(format!("{}/{prefix}", network.show(network.first | index.checked_shl(host_bits).unwrap_or(0))).into())
}

pub fn cidr_host(call: &Call) -> Resolved {
    let network = network(call)?;
    let first = if network.bits == 32 { network.usable().first } else { network.first.saturating_add(1) };
    let address = u128::try_from(call.integer(1)?).ok().and_then(|index| first.checked_add(index));
    let address = address.filter(|address| *address <= network.usable().last);
    Ok(network.show(address.ok_or_else(|| call.fail("needs the index of a host that is in the network"))?).into())
}
