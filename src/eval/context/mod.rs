//! What is the same for every rule on a resource. `caller` has the part of it that the user gives.

mod caller;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::resource::{Address, Resource};
use bylaw_model::resource_id::ResourceId;
use bylaw_policy::CompileCache;

pub use self::caller::CallerContext;
use crate::SearchSpace;

/// What is the same for every rule on the resources of one deployment.
pub struct EvalContext<'a> {
    pub compile_cache: &'a CompileCache,
    pub caller: &'a CallerContext,
    pub related: SearchSpace<'a>,
    /// The sources are all that exists.
    pub complete: bool,
    /// Collects the aliases whose guessed path found nothing.
    pub missed_aliases: &'a RefCell<BTreeSet<Rc<str>>>,
    pub last_id: &'a RefCell<Option<ParsedId>>,
}

type ParsedId = (Rc<Address>, Option<Rc<ResourceId>>);

impl EvalContext<'_> {
    /// Parsed once for all the rules on a resource.
    pub(crate) fn id_of(&self, resource: &Resource) -> Option<Rc<ResourceId>> {
        let (address, mut last) = (resource.cloud.address.as_ref()?, self.last_id.borrow_mut());
        last.take_if(|(parsed, _)| !Rc::ptr_eq(parsed, address));
        last.get_or_insert_with(|| (address.clone(), ResourceId::parse_from_root(&address.id).map(Rc::new))).1.clone()
    }
}
