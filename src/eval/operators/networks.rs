//! The network operators: `coversInternet`, `inAddressRange`, `coversPort` and `protocol`.

use std::cell::RefCell;

use bylaw_iam::aws::request::listed;
use bylaw_model::network::{self, PrefixLimits, Protocol};
use bylaw_model::truth::Truth;
use bylaw_model::value::{Kind, Part, Resolved, Value, text};
use ipnet::IpNet;

use super::members::Reader;

/// Content delivery networks publish IPv6 ranges wider than a /32, and a firewall that admits one is not open.
const FIREWALL_LIMITS: PrefixLimits = PrefixLimits { v4: 8, v6: 16 };

fn is_not_known(value: &Value) -> bool {
    matches!(value.kind, Kind::Unknown(_) | Kind::Partial(_))
}

pub fn covers_internet(ranges: &Value, reader: Reader<'_>) -> Resolved<Truth> {
    if reader.any(ranges, &|range| Ok(range.as_str().is_some_and(is_name_for_internet).into()))? == Truth::Yes {
        return Ok(Truth::Yes);
    }
    exceeds(FIREWALL_LIMITS, ranges, reader)
}

/// Whether this is one of Azure's names for the internet. The tag `AzureCloud` counts, as anyone can rent its
/// addresses.
fn is_name_for_internet(name: &str) -> bool {
    let name = name.trim().to_ascii_lowercase();
    matches!(name.as_str(), "*" | "any" | "internet" | "azurecloud") || name.starts_with("azurecloud.")
}

/// Whether some ranges, alone or together, hold a public network that is wider than the limits.
pub fn exceeds(limits: PrefixLimits, ranges: &Value, reader: Reader<'_>) -> Resolved<Truth> {
    // Every range that is there under some choice.
    let possible = RefCell::new(Vec::new());
    let alone = reader.any(ranges, &|range| {
        Ok(match &range.kind {
            Kind::Str(text) => {
                let networks = network::parse_range(text).unwrap_or_default();
                possible.borrow_mut().extend_from_slice(&networks);
                (text.ends_with("/0") || limits.are_exceeded_by(&networks)).into()
            }
            Kind::Partial(parts) => prefix_exceeds(limits, parts),
            Kind::Unknown(_) => Truth::Unknown,
            _ => Truth::No,
        })
    })?;
    if alone == Truth::Yes || !limits.are_exceeded_by(&possible.borrow()) {
        return Ok(alone);
    }
    let present = networks_in(&reader.world.observe_whole(ranges)?);
    Ok(alone | limits.are_exceeded_by(&present).into())
}

/// A range whose address is not known is still as wide as its prefix length says.
fn prefix_exceeds(limits: PrefixLimits, parts: &[Part]) -> Truth {
    let Some(Ok(prefix)) = text::trailing(parts).rsplit_once('/').map(|(_, prefix)| prefix.parse::<u8>()) else {
        return Truth::Unknown;
    };
    let is_v4 = text::leading(parts).contains('.');
    match prefix {
        0 => Truth::Yes,
        _ if prefix >= limits.v6 || (is_v4 && prefix >= limits.v4) => Truth::No,
        _ => Truth::Unknown,
    }
}

fn networks_in(ranges: &Value) -> Vec<IpNet> {
    match ranges.as_array() {
        Some(members) => members.iter().flat_map(networks_in).collect(),
        None => ranges.as_str().and_then(network::parse_range).unwrap_or_default(),
    }
}

pub fn is_in_range(ranges: &Value, operand: &Value, reader: Reader<'_>) -> Resolved<Truth> {
    if ranges.is_nothing() {
        return Ok(Truth::No);
    }
    let allowed = networks_in(operand);
    reader.all(ranges, &|range| {
        if is_not_known(range) {
            return Ok(Truth::Unknown);
        }
        let networks = range.as_str().and_then(network::parse_range);
        Ok(networks.is_some_and(|networks| network::contains(&allowed, &networks)).into())
    })
}

pub fn covers_port(ports: &Value, operand: &Value) -> Truth {
    if is_not_known(ports) {
        return Truth::Unknown;
    }
    let parse = |value: &Value| network::parse_ports(&value.scalar_text()?);
    let Some(ports) = parse(ports) else { return Truth::No };
    let mut wanted = listed(operand).iter().filter_map(parse);
    wanted.any(|wanted| ports.contains(wanted.start()) && ports.contains(wanted.end())).into()
}

pub fn is_protocol(protocol: &Value, operand: &Value) -> Truth {
    if is_not_known(protocol) {
        return Truth::Unknown;
    }
    let parse = |value: &Value| Protocol::parse(&value.scalar_text()?);
    let Some(protocol) = parse(protocol) else { return Truth::No };
    listed(operand).iter().any(|wanted| parse(wanted) == Some(protocol)).into()
}
