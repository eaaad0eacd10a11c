#![no_main]

bylaw_fuzz::target!(policy);
