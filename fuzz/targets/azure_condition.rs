#![no_main]

bylaw_fuzz::target!(azure_condition);
