//! `uniqueString` and `guid`, which give the same text as Azure's.

use bylaw_model::value::Resolved;
use uuid::Uuid;

use crate::call::Call;

fn joined(call: &Call) -> Resolved<String> {
    call.check_size(call.size_of_arguments())?;
    Ok((0..call.arguments.len()).map(|index| call.text(index)).collect::<Resolved<Vec<_>>>()?.join("-"))
}

pub fn guid(call: &Call) -> Resolved {
    const NAMESPACE: Uuid = Uuid::from_u128(0x11fb06fb_712d_4ddd_98c7_e71bbd588830);
    Ok(Uuid::new_v5(&NAMESPACE, joined(call)?.as_bytes()).to_string().into())
}

pub fn unique_string(call: &Call) -> Resolved {
    let hash = murmur64(joined(call)?.as_bytes());
    let base32 = |digit: u8| char::from(if digit < 26 { b'a' + digit } else { b'2' + digit - 26 });
    Ok((0..13).map(|place| base32(((hash << (5 * place)) >> 59) as u8)).collect::<String>().into())
}

/// Azure's own two-lane variant of MurmurHash3, which no crate has.
fn murmur64(bytes: &[u8]) -> u64 {
    const C1: u32 = 0x239b_961b;
    const C2: u32 = 0xab0e_9789;
    let (mut low, mut high) = (0u32, 0u32);
    for block in bytes.chunks(8) {
        let word = block.iter().rev().fold(0u64, |word, byte| word << 8 | u64::from(*byte));
        let whole = block.len() == 8;
        low ^= (word as u32).wrapping_mul(C1).rotate_left(15).wrapping_mul(C2);
        if whole {
            low = low.rotate_left(19).wrapping_add(high).wrapping_mul(5).wrapping_add(0x561c_cd1b);
        }
        high ^= ((word >> 32) as u32).wrapping_mul(C2).rotate_left(17).wrapping_mul(C1);
        if whole {
            high = high.rotate_left(13).wrapping_add(low).wrapping_mul(5).wrapping_add(0x0bca_a747);
        }
    }
    let cross = |low: u32, high: u32| (low.wrapping_add(high), low.wrapping_add(high).wrapping_add(high));
    let (low, high) = cross(low ^ bytes.len() as u32, high ^ bytes.len() as u32);
    let (low, high) = cross(avalanche(low), avalanche(high));
    u64::from(high) << 32 | u64::from(low)
}

fn avalanche(lane: u32) -> u32 {
    let lane = (lane ^ lane >> 16).wrapping_mul(0x85eb_ca6b);
    let lane = (lane ^ lane >> 13).wrapping_mul(0xc2b2_ae35);
    lane ^ lane >> 16
}
