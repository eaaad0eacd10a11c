//! V8 collects garbage each time that a large WebAssembly memory grows, and the allocator grows it in small steps.
//! Asking ahead for a large block and giving it back makes the steps few. Pages that stay untouched cost nothing.

#[cfg(target_arch = "wasm32")]
pub fn keep() {
    use std::arch::wasm32::memory_size;
    use std::cell::Cell;

    const PAGE: usize = 64 << 10;
    const LOW_WATER: usize = 1 << 20;
    const CALLS_A_LOOK: u32 = 64;
    thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });

    if !CALLS.replace(CALLS.get().wrapping_add(1)).is_multiple_of(CALLS_A_LOOK) {
        return;
    }
    let borrow = |bytes| {
        let mut block = Vec::<u8>::new();
        let _ = block.try_reserve_exact(bytes);
        std::hint::black_box(block);
    };
    let pages = memory_size::<0>();
    borrow(LOW_WATER);
    if memory_size::<0>() > pages {
        borrow(pages.saturating_mul(PAGE).clamp(32 << 20, 128 << 20));
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn keep() {}
