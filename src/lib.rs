pub mod error;
pub mod limits;
pub mod syntax;
pub mod value;
