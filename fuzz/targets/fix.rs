#![no_main]

bylaw_fuzz::target!(fix);
