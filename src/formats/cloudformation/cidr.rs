//! `Fn::Cidr`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use bylaw_model::value::{Resolved, Shape, Value, World};

use crate::common::values::{derived, quoted, refusal};

const MOST_SUBNETS: u32 = 256;

/// The first subnets of an address block, from the block, their count and the host bits of each.
pub fn subnets(inputs: &[Value], world: &World) -> Resolved {
    let inputs = inputs.iter().map(|input| world.settle(input)).collect::<Resolved<Vec<_>>>()?;
    let [block, count, bits] = inputs.as_slice() else { return Ok(Value::ABSENT) };
    let number = |value: &Value| value.text()?.parse::<u32>().ok();
    let known_count = number(count).filter(|count| (1..=MOST_SUBNETS).contains(count));
    let list = match known_count {
        None if !count.is_known() => Some(derived("cidr", &inputs, Shape::Present)),
        None => None,
        Some(count) if !block.is_known() || !bits.is_known() => {
            let subnet = |index: u32| [block.clone(), bits.clone(), i64::from(index).into()];
            Some((0..count).map(|index| derived("cidr", &subnet(index), Shape::Identifier)).collect())
        }
        Some(count) => block.as_str().zip(number(bits)).and_then(|(block, bits)| divide(block, count, bits)),
    };
    let impossible = || {
        let (block, count, bits) = (quoted(block), quoted(count), quoted(bits));
        refusal(world, format!("`Fn::Cidr` cannot make {count} subnets of {bits} host bits from {block}"))
    };
    Ok(list.ok_or_else(impossible)?.secret_if(inputs.iter().any(Value::is_secret)))
}

fn divide(block: &str, count: u32, host_bits: u32) -> Option<Value> {
    let (address, prefix) = block.split_once('/')?;
    let (address, width) = match address.parse().ok()? {
        IpAddr::V4(address) => (u128::from(address.to_bits()), Ipv4Addr::BITS),
        IpAddr::V6(address) => (address.to_bits(), Ipv6Addr::BITS),
    };
    let block_bits = width.checked_sub(prefix.parse().ok()?)?;
    if 1u32.checked_shl(block_bits.checked_sub(host_bits)?).is_some_and(|room| room < count) {
        return None;
    }
    let network = address & u128::MAX.checked_shl(block_bits).unwrap_or(0);
    let subnet = |index: u32| {
        let start = network | u128::from(index).checked_shl(host_bits).unwrap_or(0);
        let start = match width {
            Ipv4Addr::BITS => IpAddr::from(Ipv4Addr::from_bits(start as u32)),
            _ => IpAddr::from(Ipv6Addr::from_bits(start)),
        };
        Value::from(format!("{start}/{}", width - host_bits))
    };
    Some((0..count).map(subnet).collect())
}
