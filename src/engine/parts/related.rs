//! Holds the resources that every part of a large run must see, because a rule may look them up as related resources.

use std::rc::Rc;

use bylaw_eval::{IndexedResources, ResourceIndexes};
use bylaw_formats::RelatedInventory;
use bylaw_syntax::Files;

use crate::documents::Documents;
use crate::{Options, Refusal, Source};

/// The resources of an inventory that rules may look for. Each is judged in its own part, and here only looked at.
#[derive(Default)]
pub struct RelatedResources {
    pub(crate) files: Rc<Files>,
    pub(crate) inventory: RelatedInventory,
    indexes: Rc<ResourceIndexes>,
}

impl RelatedResources {
    /// The sources are the `related` excerpts of a [`super::Plan`].
    pub fn read(sources: Vec<Source>, options: Options) -> Result<Self, Refusal> {
        let Documents { files, deployments, .. } =
            Documents::read_part(sources, options, &drop, Files::of_related(), None)?;
        let inventory = RelatedInventory { resources: deployments.shared.resources, ..RelatedInventory::default() };
        Ok(Self { files: files.into(), inventory, indexes: Rc::default() })
    }

    pub(crate) fn pool(&self) -> IndexedResources<'_> {
        IndexedResources::with(&self.inventory.resources, self.indexes.clone())
    }
}
