//! Evaluates `Fn::Cidr`, which divides an address block into subnets.

use bylaw_model::value::{Resolved, Shape, Value, World};
use ipnet::IpNet;

use crate::common::values::{derived, quoted, refusal};

const MAX_SUBNETS: usize = 256;

/// The first subnets of an address block, from the block, their count and the host bits of each.
pub fn subnets(inputs: &[Value], world: &World) -> Resolved {
    let inputs = inputs.iter().map(|input| world.settle(input)).collect::<Resolved<Vec<_>>>()?;
    let [block, count, bits] = inputs.as_slice() else { return Ok(Value::ABSENT) };
    let list = match number(count) {
        Some(count @ 1..=MAX_SUBNETS) if block.is_known() && bits.is_known() => divide(block, count, bits),
        Some(count @ 1..=MAX_SUBNETS) => {
            let subnet =
                |index: usize| derived("cidr", &[block.clone(), bits.clone(), index.into()], Shape::Identifier);
            Some((0..count).map(subnet).collect())
        }
        _ if count.is_known() => None,
        _ => Some(derived("cidr", &inputs, Shape::Present)),
    };
    let impossible = || {
        let (block, count, bits) = (quoted(block), quoted(count), quoted(bits));
        refusal(world, format!("`Fn::Cidr` cannot make {count} subnets of {bits} host bits from {block}"))
    };
    Ok(list.ok_or_else(impossible)?.secret_if(inputs.iter().any(Value::is_secret)))
}

fn number(value: &Value) -> Option<usize> {
    value.scalar_text()?.parse().ok()
}

/// None if `block` is not valid CIDR, or has no room for the subnets.
fn divide(block: &Value, count: usize, host_bits: &Value) -> Option<Value> {
    let (address, prefix_len) = block.as_str()?.split_once('/')?;
    let block = IpNet::new(address.parse().ok()?, prefix_len.parse().ok()?).ok()?;
    let host_bits = u8::try_from(number(host_bits)?).ok()?;
    let subnets = block.subnets(block.max_prefix_len().checked_sub(host_bits)?).ok()?;
    let subnets: Vec<Value> = subnets.take(count).map(|subnet| subnet.to_string().into()).collect();
    if subnets.len() == count { Some(subnets.into()) } else { None }
}
