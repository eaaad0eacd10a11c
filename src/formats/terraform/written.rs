//! What a plan's `configuration` shows of how a value was written.

use super::at;
use crate::value::Value;

/// A plan shows a dynamic block with an unknown `for_each` just as it shows an attribute that the provider computes.
/// These are often dynamic, and would hide access if they read as missing.
const OFTEN_DYNAMIC: &[&str] = &[
    "access",
    "access_config",
    "allow",
    "authorized_networks",
    "block_device_mappings",
    "default_action",
    "deny",
    "egress",
    "ingress",
    "ip_restriction",
    "ip_rule",
    "network_interfaces",
    "ordered_cache_behavior",
    "rule",
    "rules",
    "security_rule",
    "statement",
];

/// The order of a set's members is lost in a plan, so each variant holds all that the value may have been written as.
#[derive(Clone)]
pub enum Written<'a> {
    /// The configuration does not say. It leaves out dynamic blocks.
    Unseen,
    Never,
    Blocks(Vec<&'a Value>),
    Constant(Vec<&'a Value>),
    /// The value is that of an expression, or with `is_part` lies under a key of it.
    Expression {
        expressions: Vec<&'a Value>,
        is_part: bool,
    },
}

impl<'a> Written<'a> {
    pub fn member(&self, key: &str) -> Self {
        let under = |holders: &[&'a Value]| holders.iter().filter_map(|holder| holder.get(key)).collect::<Vec<_>>();
        match self {
            Self::Unseen | Self::Never => Self::Unseen,
            Self::Blocks(blocks) => match Self::of(under(blocks)) {
                Self::Never if OFTEN_DYNAMIC.contains(&key) => Self::Unseen,
                written => written,
            },
            Self::Constant(values) => Self::constant(under(values)),
            Self::Expression { expressions, .. } => {
                Self::Expression { expressions: expressions.clone(), is_part: true }
            }
        }
    }

    /// How the items of a list of this length were written.
    pub fn items(&self, length: usize) -> Self {
        /// Each item is compared with all, so a longer list is left alone.
        const MOST_BLOCKS: usize = 64;
        match self {
            _ if length > MOST_BLOCKS => Self::Unseen,
            Self::Blocks(blocks) if blocks.len() >= length && blocks.len() <= MOST_BLOCKS => self.clone(),
            Self::Constant(lists) => Self::Constant(lists.iter().flat_map(|list| list.items()).collect()),
            Self::Expression { .. } => self.clone(),
            _ => Self::Unseen,
        }
    }

    fn constant(values: Vec<&'a Value>) -> Self {
        if values.is_empty() { Self::Never } else { Self::Constant(values) }
    }

    fn of(entries: Vec<&'a Value>) -> Self {
        let is_constant = |entry: &&Value| entry.members().iter().any(|member| &*member.key == "constant_value");
        let is_expression = |entry: &&Value| {
            entry.as_object().is_some_and(|object| object.is_empty())
                || at(entry, "references").items().first().is_some_and(|first| first.as_str().is_some())
        };
        if entries.iter().all(is_constant) {
            Self::constant(entries.iter().filter_map(|entry| entry.get("constant_value")).collect())
        } else if entries.iter().any(is_expression) {
            Self::Expression { expressions: entries.into_iter().filter(is_expression).collect(), is_part: false }
        } else {
            Self::Blocks(entries.into_iter().flat_map(super::blocks).collect())
        }
    }
}
