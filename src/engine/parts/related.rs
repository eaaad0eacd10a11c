//! The resources that every part of a run must see.

use std::rc::Rc;

use bylaw_eval::{IndexedResources, ResourceIndexes};
use bylaw_formats::arm::Containers;
use bylaw_model::resource::Resource;
use bylaw_syntax::Files;

use crate::documents::Documents;
use crate::{Options, Refusal, Source};

/// The resources of an inventory that rules may look for. Each is judged in its own part, and here only looked at.
#[derive(Default)]
pub struct RelatedResources {
    pub(crate) files: Rc<Files>,
    pub(crate) containers: Containers,
    resources: Vec<Resource>,
    indexes: Rc<ResourceIndexes>,
}

impl RelatedResources {
    /// The sources are the `related` excerpts of a [`super::Plan`].
    pub fn read(sources: Vec<Source>, options: Options) -> Result<Self, Refusal> {
        let Documents { files, deployments, .. } =
            Documents::read_part(sources, options, &drop, Files::of_related(), None)?;
        let resources = deployments.shared.resources;
        Ok(Self { files: files.into(), containers: Containers::among(&resources), resources, indexes: Rc::default() })
    }

    pub(crate) fn pool(&self) -> IndexedResources<'_> {
        IndexedResources::with(&self.resources, self.indexes.clone())
    }
}
